package io.gameloop.guice;

import com.google.common.collect.MapMaker;
import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.spi.ElementSource;
import io.gameloop.IGameElement;
import io.gameloop.IGameLoopLogger;
import io.gameloop.inject.Discovery;
import io.gameloop.runtime.GameLoop;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;

/** Warns of singletons that were built but that no walk of the bindings finds. */
@SuppressWarnings("IdentityHashMapUsage") // A map with weak keys goes by identity as well.
final class MissedSingletons {
  private final Injector owner;
  private final Set<Injector> started = ConcurrentHashMap.newKeySet();

  // Weak references are slow to make, and not needed while the owner itself is being built.
  private Map<Object, Binding<?>> unclaimed = new IdentityHashMap<>();

  MissedSingletons(Injector owner) {
    this.owner = owner;
  }

  void built(Object instance, Binding<?> binding) {
    if (!started.isEmpty()
        && !isPlainToSee(binding)
        && started.stream().anyMatch(at -> isIn(at, binding))) {
      warnUnlessAdded(instance, binding);
    } else {
      remember(instance, binding);
    }
  }

  synchronized void claim(Object instance) {
    unclaimed.remove(instance);
  }

  /** Reports what this injector has built so far, and from now on what it builds. */
  void startWatching(Injector injector, Discovery found, Set<Class<?>> alreadyReported) {
    started.add(injector);
    unclaimedSoFar(injector)
        .forEach(
            (instance, binding) -> {
              if (isIn(injector, binding)) {
                claim(instance);
                if (isMissed(instance, binding) && !Target.of(injector, binding).isWanted()) {
                  found.warn(hiddenByType(instance, binding));
                }
              } else if (injector.equals(owner)
                  && isMissed(instance, binding)
                  && alreadyReported.add(Target.realClass(instance))) {
                // Guice does not tell a listener which injector a binding is in.
                found.warn(
                    describe(instance)
                        + " this injector cannot see it. If it is bound in a PrivateModule, expose it;"
                        + " if in a child injector, start that injector's starter as well.");
              }
            });
  }

  void stopWatching(Injector injector) {
    started.remove(injector);
  }

  private synchronized void remember(Object instance, Binding<?> binding) {
    unclaimed.put(instance, binding);
  }

  private synchronized Map<Object, Binding<?>> unclaimedSoFar(Injector starting) {
    Map<Object, Binding<?>> copy = new IdentityHashMap<>(unclaimed);
    if (starting.equals(owner)) {
      // From now on, a child injector that never starts must not be kept alive.
      unclaimed = new MapMaker().concurrencyLevel(1).weakKeys().weakValues().makeMap();
      unclaimed.putAll(copy);
    }
    return copy;
  }

  /** The check waits for the loop's next turn, by when the caller may have added it by hand. */
  private void warnUnlessAdded(Object instance, Binding<?> binding) {
    GameLoop loop = owner.getInstance(GameLoop.class);
    IGameLoopLogger logger = loop.getConfig().getLogger();
    String message =
        isExplicit(binding)
            ? hiddenByType(instance, binding)
            : describe(instance)
                + " its just-in-time binding was made after the start. List it in"
                + " GameLoopModule.systems(...).";
    Runnable check =
        () -> {
          if (isMissed(instance, binding)) {
            logger.log(IGameLoopLogger.Level.WARNING, message, null);
          }
        };
    try {
      loop.execute(check);
    } catch (RejectedExecutionException fullOrClosing) {
      check.run();
    }
  }

  private boolean isMissed(Object instance, Binding<?> binding) {
    return Discovery.wants(instance.getClass(), Target.of(owner, binding).onMethod())
        && !(instance instanceof IGameElement element
            && owner.getInstance(GameLoop.class).contains(element));
  }

  private boolean isPlainToSee(Binding<?> binding) {
    return isExplicit(binding) && Target.of(owner, binding).isWanted();
  }

  private static boolean isExplicit(Binding<?> binding) {
    return binding.getSource() instanceof ElementSource;
  }

  /** For an explicit binding a listener may be shown the module's copy, with the same source. */
  private static boolean isIn(Injector injector, Binding<?> binding) {
    Binding<?> own = injector.getExistingBinding(binding.getKey());
    Injector parent = injector.getParent();
    return own != null
        && (own == binding || (isExplicit(binding) && own.getSource() == binding.getSource()))
        && (parent == null || parent.getExistingBinding(binding.getKey()) != own);
  }

  private static String hiddenByType(Object instance, Binding<?> binding) {
    return describe(instance)
        + " it is provided as "
        + binding.getKey().getTypeLiteral()
        + ", which is neither an element nor a plugin. Provide it under its own class and link that"
        + " type to it.";
  }

  private static String describe(Object instance) {
    return Target.realClass(instance).getName()
        + " is a singleton that is not registered with the loop, because";
  }
}
