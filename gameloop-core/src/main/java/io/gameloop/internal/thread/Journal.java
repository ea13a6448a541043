package io.gameloop.internal.thread;

import io.gameloop.Subscription;
import io.gameloop.tools.Input;
import io.gameloop.tools.Turn;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Records or replays what comes from outside a loop's callbacks. A loop has one only while that
 * goes on, and calls it on the loop thread.
 *
 * <p>Each call from outside has a label. That is an {@link Input} if the call can be recorded, and
 * otherwise a description of it, or {@link #HARMLESS}.
 */
public abstract class Journal {
  /** The label of a call that changes nothing which a game could see. */
  public static final String HARMLESS = "";

  /** The label of a queued command, which is its own description. */
  public static final String COMMAND = "a command";

  /**
   * Makes the label of a call that can be recorded. Its place is filled in when it takes effect.
   */
  public static Input input(Input.Kind kind, String name, long number, @Nullable Object payload) {
    return new Input(kind, name, number, payload, Input.Place.END, 0);
  }

  public abstract void beginTurn(Turn turn, long deltaNanos);

  public abstract void endFrame(boolean failed);

  /** Called before a call from outside takes effect: in place, from the queue or in a source. */
  public abstract void beginOutside(Object label);

  public abstract void endOutside();

  /** Called as a turn begins and ends its run of the queue. */
  public abstract void setInQueue(boolean inQueue);

  /** Called when the queue has run an item that a callback put there. */
  public abstract void countOwnItem();

  /** Returns whether to tick an input source. If so, {@link #endSource} follows. */
  public abstract boolean beginSource();

  public abstract void endSource();

  /** Called when the game has entered {@code PLAY} from {@code OFF}. */
  public abstract void gameStarted(long workCount);

  /**
   * Watches a listener's slow work.
   *
   * @param ended takes its failure or null, on the loop thread
   */
  public abstract Subscription watchWork(
      long number, CompletionStage<?> work, Consumer<@Nullable Throwable> ended);

  /** Returns whether the queue is to run no item for now. */
  public boolean holdsQueue() {
    return false;
  }

  /**
   * Returns the replayed input that comes next in the queue, or null if none does.
   *
   * @param last whether the queue has no more items of its own
   */
  public @Nullable Input nextInQueue(boolean last) {
    return null;
  }

  /** Applies the input that {@link #nextInQueue} has returned. */
  public void applyNext() {}
}
