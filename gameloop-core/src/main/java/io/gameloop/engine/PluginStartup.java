package io.gameloop.engine;

import io.gameloop.IGameRegistry;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.loop.LoopParts;
import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.sequence.Sequence;
import io.gameloop.internal.startup.Startup;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Starts a loop or a level with its plugins and systems, once, and takes it down again. A start
 * that fails closes its target first, so that whoever hears of the failure finds nothing running.
 */
final class PluginStartup implements Startup {
  private final StartupTarget target;
  private final Container container;
  private final Supplier<Optional<PluginStartup>> parent;
  private final ErrorReporter errors;
  private final Services services;
  private final PluginHooks hooks;
  private final CompletableFuture<Void> started;
  private final CompletableFuture<Void> containerClosed = new CompletableFuture<>();
  private final AtomicBoolean asked = new AtomicBoolean();
  private volatile @Nullable Throwable failure;
  private volatile boolean up;
  private boolean begun;
  private @Nullable Sequence steps;
  private boolean advancing;

  private PluginStartup(
      LoopParts parts,
      StartupTarget target,
      Container container,
      Supplier<Optional<PluginStartup>> parent) {
    IGameRegistry registry = target.registry();
    Activity activity = Activity.startUp(LoopParts.scopeOf(registry).node());
    this.target = target;
    this.container = container;
    this.parent = parent;
    this.errors = parts.errors;
    this.services =
        new Services(
            parts.loop, registry, container, () -> parent.get().map(PluginStartup::services));
    this.hooks = new PluginHooks(parts.loop, registry, services, activity, parts.listeners, errors);
    this.started = parts.thread.newFuture("the start", activity);
  }

  /**
   * Makes a start-up.
   *
   * @param parent supplies the start-up whose plugins and services this one may use too
   */
  static PluginStartup of(
      LoopParts parts,
      StartupTarget target,
      Container container,
      Supplier<Optional<PluginStartup>> parent) {
    PluginStartup startup = new PluginStartup(parts, target, container, parent);
    target.onClose(startup::closing, startup::closed);
    return startup;
  }

  @Override
  public <T> Optional<T> tryResolve(Class<T> type) {
    return services.tryResolve(type);
  }

  boolean wasAsked() {
    return asked.get();
  }

  @Override
  public boolean isUp() {
    return up && !isClosing();
  }

  @Override
  public boolean isClosing() {
    return failure != null || target.isClosing();
  }

  @Override
  public boolean isClosed() {
    return containerClosed.isDone();
  }

  @Override
  public void afterClose(Runnable action) {
    containerClosed.thenRun(action);
  }

  @Override
  public CompletableFuture<Void> start(Supplier<Contents> source) {
    if (asked.compareAndSet(false, true) && !isClosing()) {
      started.whenComplete((result, thrown) -> closeIfCancelled());
      try {
        Contents contents = source.get();
        List<Plugin> plugins =
            PluginSet.among(contents.objects()).inInstallOrder(this::ownerHasInstalled);
        target.launch(() -> begin(plugins, contents.addSystems()));
      } catch (Throwable thrown) {
        fail(thrown);
      }
    }
    return started;
  }

  @Override
  public CompletableFuture<Void> closeAsync() {
    return target.close();
  }

  private void closeIfCancelled() {
    if (started.isCancelled() && !up && !isClosing()) {
      target.close();
    }
  }

  private void begin(List<Plugin> plugins, Runnable addSystems) {
    if (begun || isClosing()) {
      return;
    }
    begun = true;
    Sequence sequence = new Sequence(this::advance);
    plugins.forEach(plugin -> hooks.thenInstall(plugin, sequence));
    sequence.thenRun(target::admit).thenRun(addSystems);
    plugins.forEach(plugin -> sequence.thenRun(() -> hooks.registerSystems(plugin)));
    sequence.thenAwaitFuture(target::begin);
    plugins.forEach(plugin -> sequence.thenRun(() -> hooks.onStart(plugin)));
    steps = sequence;
    advance();
  }

  /** Runs steps until one waits or none is left. It is called again when a wait has ended. */
  private void advance() {
    if (advancing) {
      return;
    }
    advancing = true;
    try {
      while (steps != null && !steps.isWaiting()) {
        takeStep(steps);
      }
    } finally {
      advancing = false;
    }
  }

  private void takeStep(Sequence sequence) {
    if (sequence.failure() != null) {
      ended(sequence.failure());
    } else if (target.isClosing()) {
      closing();
    } else {
      try {
        if (!sequence.advance()) {
          ended(null);
        }
      } catch (Throwable thrown) {
        sequence.abort(thrown);
      }
    }
  }

  private void ended(@Nullable Throwable outcome) {
    steps = null;
    if (outcome == null) {
      up = true;
      started.complete(null);
    } else {
      fail(outcome);
    }
  }

  private void fail(Throwable cause) {
    failure = cause;
    if (!(cause instanceof CancellationException)) {
      // The future may have been dropped, and then nothing else would say why the game is gone.
      errors.log().warn("The start failed: " + cause);
    }
    target.close();
  }

  /** Called when the target has begun to close. */
  private void closing() {
    Sequence running = steps;
    if (running != null) {
      steps = null;
      running.stopWaiting();
      fail(new CancellationException("Cancelled, because the game or the level was closed."));
    }
  }

  /** Called when every system of the target has heard destroy. */
  private void closed() {
    hooks.destroyAll();
    try {
      container.close();
    } catch (Throwable thrown) {
      errors.reportWithoutThrowing(ErrorSource.of(container), "close", thrown);
    }
    containerClosed.complete(null);
    Throwable cause = failure;
    if (!started.isDone()) {
      started.completeExceptionally(
          cause != null ? cause : new CancellationException("Closed before it had started."));
    }
  }

  Services services() {
    return services;
  }

  private boolean ownerHasInstalled(String plugin) {
    return parent.get().filter(owner -> owner.hooks.isInstalled(plugin)).isPresent();
  }
}
