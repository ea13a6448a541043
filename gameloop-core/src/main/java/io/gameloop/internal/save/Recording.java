package io.gameloop.internal.save;

import io.gameloop.Subscription;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.thread.StageWatch;
import io.gameloop.tools.IRecorder;
import io.gameloop.tools.Input;
import io.gameloop.tools.Turn;
import java.util.Arrays;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells a loop's recorders of each turn, and of what comes from outside in it. */
final class Recording extends PlacedJournal {
  private final ErrorReporter errors;

  /** Replaced and never changed, since a recorder may leave while it is being told something. */
  private IRecorder[] recorders = {};

  private boolean inSource;

  /** A call in place is told only once it is known to matter. */
  private boolean callUntold;

  Recording(LoopThread thread, ErrorReporter errors) {
    super(thread);
    this.errors = errors;
  }

  /** Notes that a recorder has been told of the turn that is under way. */
  void joinTurn(boolean inItsQueue) {
    callUntold = false;
    inQueue |= inItsQueue;
  }

  void add(IRecorder recorder) {
    if (recorders.length == 0) {
      beginTurn(Turn.CALL, 0);
      inQueue = false;
      inUnrecordedCall = false;
    }
    recorders = Arrays.copyOf(recorders, recorders.length + 1);
    recorders[recorders.length - 1] = recorder;
  }

  void remove(IRecorder recorder) {
    recorders = Arrays.stream(recorders).filter(each -> each != recorder).toArray(IRecorder[]::new);
    if (recorders.length == 0 && thread.journal() == this) {
      thread.setJournal(null);
    }
  }

  /** Tells one recorder something, and drops it if it fails. */
  void tell(IRecorder recorder, Consumer<IRecorder> call) {
    try {
      call.accept(recorder);
    } catch (RuntimeException | AssertionError failure) {
      failed(recorder, failure);
    }
  }

  private void failed(IRecorder recorder, Throwable failure) {
    remove(recorder);
    errors.reportWithoutThrowing(ErrorSource.of(recorder), "recording", failure);
    try {
      recorder.ended(failure);
    } catch (RuntimeException again) {
      errors.log().error("A recorder failed again as it ended", again);
    }
  }

  private void tellAll(Consumer<IRecorder> call) {
    for (IRecorder recorder : recorders) {
      tell(recorder, call);
    }
  }

  void loopDestroyed() {
    for (IRecorder recorder : recorders) {
      remove(recorder);
      tell(recorder, each -> each.ended(null));
    }
  }

  @Override
  public void beginTurn(Turn turn, long deltaNanos) {
    super.beginTurn(turn, deltaNanos);
    callUntold = turn == Turn.CALL;
    for (int i = 0; i < recorders.length && !callUntold; i++) {
      IRecorder recorder = recorders[i];
      try {
        recorder.turnBegan(turn, deltaNanos); // With no lambda, as this is in every frame.
      } catch (RuntimeException | AssertionError failure) {
        failed(recorder, failure);
        i--;
      }
    }
  }

  @Override
  public void endFrame(boolean failed) {
    for (IRecorder recorder : recorders) {
      try {
        recorder.frameEnded(failed);
      } catch (RuntimeException | AssertionError failure) {
        failed(recorder, failure);
      }
    }
    callUntold = true; // Whatever follows in this turn, as after a check, must not join the frame.
  }

  @Override
  public void beginOutside(Object label) {
    super.beginOutside(label);
    if (label instanceof Input input) {
      record(input, inSource ? Input.Place.SOURCE : inQueue ? Input.Place.QUEUE : Input.Place.END);
    } else if (!HARMLESS.equals(label)) {
      tellAll(recorder -> recorder.note((String) label));
    }
  }

  private void record(Input input, Input.Place place) {
    if (callUntold) {
      callUntold = false;
      tellAll(recorder -> recorder.turnBegan(Turn.CALL, 0));
    }
    int position =
        place == Input.Place.QUEUE ? ownItems : place == Input.Place.SOURCE ? sourceTicks : 0;
    Input placed =
        new Input(input.kind(), input.name(), input.number(), input.payload(), place, position);
    tellAll(recorder -> recorder.input(placed));
  }

  @Override
  public boolean beginSource() {
    inSource = true;
    thread.setInSource(true);
    return true;
  }

  @Override
  public void endSource() {
    inSource = false;
    thread.setInSource(false);
    sourceTicks++;
  }

  @Override
  public void gameStarted(long workCount) {
    record(
        input(Input.Kind.STARTED, "", workCount, null),
        inQueue ? Input.Place.QUEUE : Input.Place.END);
  }

  /** Work that a callback ends needs no record, since a replay runs that callback again. */
  @Override
  public Subscription watchWork(
      long number, CompletionStage<?> work, Consumer<@Nullable Throwable> ended) {
    Input label = input(Input.Kind.WORK_ENDED, "", number, null);
    boolean[] inWaitFor = {true};
    Subscription watch =
        StageWatch.add(
            work,
            failure -> {
              Runnable end = () -> ended.accept(failure);
              if (!thread.isInside()) {
                thread.workEnded(label, end);
                return;
              }
              if (inWaitFor[0]) {
                record(label, Input.Place.WAIT_FOR);
              } else if (inUnrecordedCall) {
                record(label, inQueue ? Input.Place.QUEUE : Input.Place.END);
              }
              asCallback(end);
            });
    inWaitFor[0] = false;
    return watch;
  }
}
