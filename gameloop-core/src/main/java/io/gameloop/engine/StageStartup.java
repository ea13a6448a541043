package io.gameloop.engine;

import io.gameloop.internal.kernel.LoopInternals;
import io.gameloop.internal.lifecycle.Lane;
import io.gameloop.internal.startup.Startup;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Starts a stage with its plugins and systems, once, and takes it down again. A start that fails
 * closes the stage first, so that whoever hears of the failure finds nothing left running.
 */
final class StageStartup implements Startup {
  private final Stage stage;
  private final Container container;
  private final LoopInternals internals;
  private final Services services;
  private final PluginHooks hooks;
  private final CompletableFuture<Void> started;
  private final CompletableFuture<Void> containerClosed = new CompletableFuture<>();
  private final AtomicBoolean asked = new AtomicBoolean();
  private volatile @Nullable Throwable failure;
  private volatile boolean up;
  private boolean begun;
  private @Nullable StepSequence steps;

  private StageStartup(Stage stage, Container container) {
    this.stage = stage;
    this.container = container;
    this.internals = LoopInternals.of(stage.loop());
    this.services = new Services(stage, container);
    Lane lane = internals.newStartUpLane(stage.registry());
    this.hooks = new PluginHooks(stage, services, lane);
    this.started = internals.newFuture("the start", lane);
  }

  static StageStartup of(Stage stage, Container container) {
    StageStartup startup = new StageStartup(stage, container);
    stage.watch(startup);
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
    return failure != null || stage.isClosing();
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
        stage.launch(() -> begin(plugins, contents.addSystems()));
      } catch (Throwable thrown) {
        fail(thrown);
      }
    }
    return started;
  }

  @Override
  public CompletableFuture<Void> closeAsync() {
    return stage.close();
  }

  private void closeIfCancelled() {
    if (started.isCancelled() && !up && !isClosing()) {
      stage.close();
    }
  }

  private void begin(List<Plugin> plugins, Runnable addSystems) {
    if (begun || isClosing()) {
      return;
    }
    begun = true;
    StepSequence sequence = new StepSequence(stage::isClosing, this::ended);
    plugins.forEach(plugin -> sequence.thenStep(hooks.install(plugin)));
    sequence.then(stage::admit).then(addSystems);
    plugins.forEach(plugin -> sequence.then(() -> hooks.registerSystems(plugin)));
    sequence.thenAwait(stage::begin);
    plugins.forEach(plugin -> sequence.then(() -> hooks.onStart(plugin)));
    steps = sequence;
    sequence.run();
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
      internals.warn("The start failed: " + cause);
    }
    stage.close();
  }

  /** The stage has begun to close. */
  void closing() {
    if (steps != null) {
      steps.cancel();
    }
  }

  /** Every system of the stage has heard destroy. */
  void closed() {
    hooks.destroyAll();
    try {
      container.close();
    } catch (Throwable thrown) {
      internals.report(container, "close", thrown);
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
    return stage.owner().filter(owner -> owner.hooks.isInstalled(plugin)).isPresent();
  }
}
