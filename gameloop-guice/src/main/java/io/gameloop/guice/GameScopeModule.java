package io.gameloop.guice;

import static java.util.Objects.requireNonNull;

import com.google.inject.AbstractModule;
import com.google.inject.Injector;
import com.google.inject.Provides;
import com.google.inject.matcher.Matchers;
import io.gameloop.GameScope;
import io.gameloop.IGameEvents;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameScheduler;
import jakarta.inject.Singleton;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A Guice module that makes the {@link GameScope} of a level injectable. A level is a child
 * injector that joins its parent's loop. It needs this module only to inject its scope, or to open
 * inside another scope.
 *
 * <p>The scope is bound only as {@code GameScope}; {@link IGameRegistry} and {@link IGameScheduler}
 * are still bound to the loop. Guice does not let a child injector rebind a key, so a level below
 * this one cannot install the module again, and is injected with this level's scope.
 *
 * <p>An object that one of the level's own bindings builds is also given the scope when it injects
 * {@link IGameEvents}, so its subscriptions end with the level. A {@code Provider} or an injector
 * that is asked for {@code IGameEvents} at any other time returns the loop.
 */
public final class GameScopeModule extends AbstractModule {
  private final @Nullable GameScope parent;

  /**
   * Creates the module for a level that opens directly on the loop, or inside the level above it.
   */
  public GameScopeModule() {
    this.parent = null;
  }

  /**
   * Creates the module for a level that opens inside a scope, and is disabled and closed with it.
   *
   * @param parent a scope of the same loop, such as a scene's
   */
  public GameScopeModule(GameScope parent) {
    this.parent = requireNonNull(parent, "parent");
  }

  @Override
  protected void configure() {
    bindListener(Matchers.any(), EventsProvider.inLevel(getProvider(Injector.class)));
  }

  @Provides
  @Singleton
  GameScope scope(Injector injector) {
    return LoopOwner.above(injector).scopeOf(injector, parent);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameScopeModule module && Objects.equals(parent, module.parent);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(parent);
  }
}
