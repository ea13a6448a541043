package io.gameloop.internal.startup;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameRegistry;
import io.gameloop.host.IUpdateAdapter;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * Hands the engine's package-private start-up to the starter, as the JDK's {@code SharedSecrets}
 * does. The start-up needs the plugin interfaces, so it cannot live down here, and Java has no
 * other way to open it to one package without promising it to every user.
 */
public final class StartupAccess {
  /** Makes start-ups. */
  public interface Factory {
    /**
     * Makes one.
     *
     * @param registry a loop to own, or the held scope of a level
     * @param adapter for a loop: null stands for a thread at its fixed timestep
     */
    Startup create(
        IGameRegistry registry, @Nullable IUpdateAdapter adapter, Startup.Container container);
  }

  private static volatile @Nullable Factory factory;

  private StartupAccess() {}

  /** Called by the provider's static initializer. */
  public static void provide(Factory provided) {
    factory = provided;
  }

  public static Factory providedBy(Class<?> provider) {
    try {
      MethodHandles.lookup().ensureInitialized(provider);
    } catch (IllegalAccessException e) {
      throw new LinkageError(provider + " must be public", e);
    }
    return requireNonNull(factory);
  }
}
