package io.gameloop.internal.save;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.GameState;
import io.gameloop.IGameLoop;
import io.gameloop.Subscription;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.thread.StageWatch;
import io.gameloop.tools.IStateSource;
import io.gameloop.tools.IStoredPayload;
import io.gameloop.tools.Input;
import io.gameloop.tools.Player;
import io.gameloop.tools.Turn;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Drives a loop through a recording's turns, and applies each input at its place. */
final class Replay extends PlacedJournal implements Player {
  private static final long POLL_NANOS = 200_000;

  private final SaveContext loop;
  private final IGameLoop api;
  private final Saves saves;
  private final TurnRunner turns;
  private final HeldWork work;

  private List<Input> inputs = List.of();
  private int next;

  /** What a piece of work's number in this loop must be raised by to be that in the recording. */
  private long workOffset;

  /** Whether this game was started before the recorded one, and so must stand still for now. */
  private boolean early;

  /** Whether its queue must wait too, which it does until the turn after the recorded start. */
  private boolean queueHeld;

  /** Whether it is bringing the game to where the recording begins. No work is held meanwhile. */
  private boolean opening;

  private boolean startWanted;
  private long recordedWorkAtStart;

  @SuppressWarnings("NullAway") // HeldWork reads only what the superclass has set.
  Replay(SaveContext loop, IGameLoop api, Saves saves, TurnRunner turns) {
    super(loop.thread());
    this.loop = loop;
    this.api = api;
    this.saves = saves;
    this.turns = turns;
    this.work = new HeldWork(this, loop.tasks());
  }

  @Override
  public void openBeforeStart(long frameIndex, long workCount) {
    if (loop.transitions().isRunning()) {
      finish(api.startAsync(), "start");
    }
    turns.call(
        () -> {
          loop.monitor().setFrameIndex(frameIndex);
          workOffset = workCount - loop.listeners().workCount();
          early = loop.game().isRunning();
          queueHeld = early;
          loop.channels().setPlaying(false);
        });
  }

  @Override
  public void open(IStateSource state, List<Input> pauses, long workCount) {
    // Asked for first, so that the game does not tick between a slow start and the restore.
    opening = true;
    CompletableFuture<?> restored = saves.restore(state);
    finish(api.startAsync(), "start");
    finish(restored, "restore");
    if (!pauses.isEmpty()) {
      // The restore is repeated, to undo whatever the pause listeners do to the saved state.
      for (Input pause : pauses) {
        finish(InputCalls.transition(api, pause), "pause");
      }
      finish(saves.restore(state), "restore");
    }
    opening = false;
    workOffset = workCount - loop.listeners().workCount();
  }

  /** Supplies frames until a future of the loop is done. */
  private void finish(CompletableFuture<?> future, String what) {
    boolean outer = opening;
    opening = true;
    while (!future.isDone()) {
      turns.run(Turn.FRAME, loop.channels().stepNanos());
      LockSupport.parkNanos(POLL_NANOS);
      if (Thread.currentThread().isInterrupted()) {
        throw new GameLoopException("Interrupted while the replay waited for its " + what);
      }
    }
    opening = outer;
    try {
      future.join();
    } catch (CompletionException | CancellationException failure) {
      Throwable cause = ErrorReporter.unwrap(failure);
      throw new GameLoopException("The replay's " + what + " failed: " + cause, cause);
    }
  }

  @Override
  public void play(Turn turn, long deltaNanos, List<Input> turnInputs) {
    Checks.notNegative(deltaNanos, "deltaNanos");
    inputs = turnInputs;
    next = 0;
    queueHeld = early;
    if (turn != Turn.CALL) {
      turns.run(turn, deltaNanos);
    }
    while (next < inputs.size() && !loop.game().isDestroyed()) {
      turns.call(this::applyNext);
    }
    if (startWanted) {
      startWanted = false;
      finishStart();
    }
  }

  @Override
  public void close() {
    if (thread.journal() == this) {
      thread.signalOrRun(
          () -> {
            thread.setJournal(null);
            work.release();
            letGamePlay();
          });
    }
  }

  private void letGamePlay() {
    if (early) {
      early = false;
      loop.game().setStepping(false);
    }
  }

  @Override
  public void endFrame(boolean failed) {}

  @Override
  public boolean holdsQueue() {
    return queueHeld;
  }

  @Override
  public @Nullable Input nextInQueue(boolean last) {
    Input input = peek(Input.Place.QUEUE);
    return input != null && (last || input.position() <= ownItems) ? input : null;
  }

  /**
   * Returns the next input if it has this place. It passes over work that this game has not had.
   */
  private @Nullable Input peek(Input.Place place) {
    int index = next;
    while (index < inputs.size() && inputs.get(index).place() == Input.Place.WAIT_FOR) {
      index++;
    }
    if (index == inputs.size() || inputs.get(index).place() != place) {
      return null;
    }
    if (index > next && !early && loop.game().state() != GameState.OFF) {
      return null; // That work is yet to come, in a listener that runs first.
    }
    next = index;
    return inputs.get(index);
  }

  @Override
  public boolean beginSource() {
    Input input = peek(Input.Place.SOURCE);
    for (; input != null && input.position() <= sourceTicks; input = peek(Input.Place.SOURCE)) {
      applyNext();
    }
    sourceTicks++;
    return false;
  }

  @Override
  public void endSource() {}

  @Override
  public void gameStarted(long workCount) {}

  @Override
  public void applyNext() {
    Input input = inputs.get(next++);
    asCallback(() -> apply(input));
  }

  private void apply(Input input) {
    switch (input.kind()) {
      case COMMAND -> {
        thread.queue().commandAdded();
        loop.commands().acceptReplayed(requireNonNull(input.payload()));
      }
      case EVENT -> {
        Object event =
            input.payload() instanceof IStoredPayload stored
                ? stored.read(loop.events().subscribedTypes())
                : input.payload();
        if (event != null) {
          api.publish(event);
        }
      }
      case RESTORE -> saves.restore((IStateSource) requireNonNull(input.payload()));
      case WORK_ENDED -> work.awaitAndEnd(input.number() - workOffset);
      case STARTED -> started(input.number());
      default -> InputCalls.apply(api, input);
    }
  }

  private void started(long workCount) {
    recordedWorkAtStart = workCount;
    if (early) {
      letGamePlay();
      workOffset = workCount - loop.listeners().workCount();
    } else if (loop.game().state() == GameState.OFF && loop.transitions().isIdle()) {
      // A container started the recorded game, and nothing starts this one.
      opening = true;
      startWanted = true;
      api.startAsync();
    }
  }

  /**
   * Sees a start through that the recording knows nothing of. The frames that it takes do not
   * count.
   */
  private void finishStart() {
    long frameIndex = loop.monitor().frameIndex();
    inputs = List.of();
    next = 0;
    finish(api.startAsync(), "start");
    opening = false;
    loop.monitor().setFrameIndex(frameIndex);
    workOffset = recordedWorkAtStart - loop.listeners().workCount();
  }

  @Override
  public Subscription watchWork(
      long number, CompletionStage<?> stage, Consumer<@Nullable Throwable> ended) {
    if (opening) {
      return StageWatch.add(
          stage, failure -> thread.workEnded(HARMLESS, () -> ended.accept(failure)));
    }
    Subscription watch = work.watch(number, stage, ended);
    Input input = next < inputs.size() ? inputs.get(next) : null;
    if (input != null
        && input.place() == Input.Place.WAIT_FOR
        && input.number() - workOffset == number) {
      applyNext();
    }
    return watch;
  }
}
