package io.gameloop.guice;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.spi.ProvisionListener;
import io.gameloop.GameScope;
import io.gameloop.IGameEvents;
import io.gameloop.runtime.GameLoop;
import jakarta.inject.Provider;
import org.jspecify.annotations.Nullable;

/**
 * Provides {@link IGameEvents}: a level's scope while one of that level's bindings is being built,
 * and otherwise the loop.
 *
 * <p>A child injector cannot rebind its parent's key, and a provider is not told who is asking. So
 * provision listeners keep track of that. Guice calls a parent's listeners for its children's
 * bindings too, and before the children's own, so the innermost level's listener has the last word.
 */
final class EventsProvider {
  private static final ThreadLocal<@Nullable Provider<Injector>> LEVEL = new ThreadLocal<>();

  private EventsProvider() {}

  static IGameEvents get(GameLoop loop) {
    Provider<Injector> building = LEVEL.get();
    Injector level = building == null ? null : building.get();
    return level != null && level.getInstance(GameLoop.class).equals(loop)
        ? level.getInstance(GameScope.class)
        : loop;
  }

  /** Returns whether the game's listener applies, which it does to all but this very binding. */
  static boolean isOtherBinding(Binding<?> binding) {
    return binding.getKey().getTypeLiteral().getRawType() != IGameEvents.class
        || binding.getKey().getAnnotationType() != null;
  }

  /** Returns the listener for a level's bindings. */
  static ProvisionListener inLevel(Provider<Injector> level) {
    return new Listener(level);
  }

  /** Returns the listener that gives the game's objects the loop, even if a level asks for them. */
  static ProvisionListener inGame() {
    return new Listener(null);
  }

  private record Listener(@Nullable Provider<Injector> level) implements ProvisionListener {
    @Override
    public <T> void onProvision(ProvisionInvocation<T> invocation) {
      Provider<Injector> outer = LEVEL.get();
      LEVEL.set(level);
      try {
        invocation.provision();
      } finally {
        LEVEL.set(outer);
      }
    }
  }
}
