package io.gameloop.internal.lifecycle;

import io.gameloop.PauseReason;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.element.CatchUp;
import io.gameloop.internal.element.ElementRegistry;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.Log;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.sequence.Sequence;
import io.gameloop.internal.sequence.SequenceQueue;
import io.gameloop.internal.thread.Journal;
import io.gameloop.tools.Input;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Queues the game's transitions. Any thread may call it. */
public final class Transitions {
  private final SequenceQueue queue;
  private final GameStatus game;
  private final Profiler profiler;
  private final Log log;
  private final GameTransition.Context context;

  public Transitions(
      SequenceQueue queue,
      GameStatus game,
      ElementRegistry elements,
      CatchUp catchUp,
      Channels channels,
      ErrorReporter errors,
      DeferredWork deferred,
      Profiler profiler,
      StartStep startStep) {
    this.queue = queue;
    this.game = game;
    this.profiler = profiler;
    this.log = errors.log();
    this.context =
        new GameTransition.Context(game, elements, catchUp, channels, errors, deferred, startStep);
  }

  public CompletableFuture<Void> initialize() {
    return submit("initializeAsync()", label(Input.Kind.INITIALIZE), GameTransition::initialize);
  }

  public CompletableFuture<Void> start() {
    return submit("startAsync()", label(Input.Kind.START), GameTransition::start);
  }

  public CompletableFuture<Void> stop() {
    return submit("stopAsync()", label(Input.Kind.STOP), GameTransition::stop);
  }

  public CompletableFuture<Void> restart() {
    return submit("restartAsync()", label(Input.Kind.RESTART), GameTransition::restart);
  }

  public CompletableFuture<Void> pause(PauseReason reason) {
    return submit(
        "pauseFor(" + reason.name() + ")",
        label(Input.Kind.PAUSE, reason),
        transition -> transition.pause(reason));
  }

  public CompletableFuture<Void> resume(PauseReason reason) {
    return submit(
        "resumeFor(" + reason.name() + ")",
        label(Input.Kind.RESUME, reason),
        transition -> transition.resume(reason::equals));
  }

  public CompletableFuture<Void> resumeAll() {
    return submit(
        "resumeAllAsync()",
        label(Input.Kind.RESUME_ALL),
        transition -> transition.resume(reason -> reason.kind() == PauseReason.Kind.MANUAL));
  }

  public CompletableFuture<Void> setChannelPaused(String channel, boolean pause) {
    return submit(
        (pause ? "pauseChannelAsync(" : "resumeChannelAsync(") + channel + ")",
        Journal.input(Input.Kind.CHANNEL_PAUSED, channel, pause ? 1 : 0, null),
        transition -> transition.pauseChannel(channel, pause));
  }

  private static Input label(Input.Kind kind) {
    return Journal.input(kind, "", 0, null);
  }

  public static Input label(Input.Kind kind, PauseReason reason) {
    return Journal.input(
        kind, reason.name(), reason.kind() == PauseReason.Kind.SYSTEM ? 1 : 0, null);
  }

  private CompletableFuture<Void> submit(String name, Input label, Consumer<GameTransition> plan) {
    String shared = name.intern(); // A stalled loop may queue a million, with few names among them.
    return game.isDestroyed()
        ? CompletableFuture.completedFuture(null)
        : queue.submit(shared, label, () -> begin(shared, plan));
  }

  /** Cancels all that a close does not wait for, and queues the close itself. */
  void closeWith(Consumer<GameTransition> plan) {
    queue.close();
    queue.submitLast("close()", () -> begin("close()", plan));
  }

  private Sequence begin(String name, Consumer<GameTransition> plan) {
    log.debug("Running " + name);
    GameTransition transition = new GameTransition(context, profiler.recordTransition(name));
    return transition.thenRun(() -> plan.accept(transition));
  }

  void hurry() {
    queue.hurry();
  }

  @Nullable String awaitedListener() {
    return queue.awaitedListener();
  }
}
