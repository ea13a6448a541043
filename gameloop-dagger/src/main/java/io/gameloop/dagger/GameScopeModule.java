package io.gameloop.dagger;

import dagger.Binds;
import dagger.BindsOptionalOf;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.Multibinds;
import io.gameloop.GameScope;
import io.gameloop.IGameElement;
import io.gameloop.IGameEvents;
import io.gameloop.engine.IGamePlugin;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import jakarta.inject.Provider;
import java.util.Optional;
import java.util.Set;

/**
 * A Dagger module that makes a {@link LevelScoped} subcomponent a level, which joins its parent's
 * loop.
 *
 * <p>It binds the level's {@link GameScope}, and a {@link GameLoopStarter} that is qualified with
 * {@link ForLevel}. That starter reads the sets that are qualified with {@link ForLevel}, so it
 * never sees the parent's systems. If a {@link ParentScope} is bound, the level opens inside it. If
 * a {@code @ForLevel String} is bound, it is the level's name in logs and tools.
 *
 * <p>Within the level, {@link IGameEvents} is the level's scope, so subscriptions end with the
 * level. The loop's other interfaces remain the loop.
 */
@Module
public abstract class GameScopeModule {
  private GameScopeModule() {}

  @Multibinds
  @ForLevel
  abstract Set<IGameElement> elements();

  @Multibinds
  @ForLevel
  abstract Set<IGamePlugin> plugins();

  @BindsOptionalOf
  @ParentScope
  abstract GameScope parent();

  @BindsOptionalOf
  @ForLevel
  abstract String name();

  @Binds
  @ForLevel
  abstract IGameEvents events(GameScope scope);

  @Provides
  @LevelScoped
  static GameScope scope(
      GameLoop loop, @ParentScope Optional<GameScope> parent, @ForLevel Optional<String> name) {
    return GameLoopStarter.openLevelScope(
        parent.isPresent() ? parent.get() : loop, name.orElse("level"));
  }

  @Provides
  @LevelScoped
  @ForLevel
  static GameLoopStarter starter(
      GameScope scope,
      GameLoop loop,
      @ForLevel Provider<Set<IGameElement>> elements,
      @ForLevel Provider<Set<IGamePlugin>> plugins,
      Provider<Set<IGameElement>> unqualifiedElements,
      Provider<Set<IGamePlugin>> unqualifiedPlugins,
      Members inherited) {
    return GameLoopStarter.joining(
        scope,
        found -> {
          new Members(elements, plugins).handOver(found, loop);
          Members unqualified = new Members(unqualifiedElements, unqualifiedPlugins);
          for (Class<?> stray : unqualified.beyond(inherited, loop)) {
            found.refuse(
                stray,
                "is added by a level to its parent's set, which the level does not read",
                "Qualify its @IntoSet method with @ForLevel");
          }
        });
  }
}
