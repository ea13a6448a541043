package io.gameloop.internal.lifecycle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a cue to listeners one after another, and waits for the work of each. */
abstract class Walk {
  private List<Life> lives = List.of();
  private Cue cue = Cue.INIT;
  private int next;
  private @Nullable Life awaited;
  private boolean hurried;

  /** Whether this walk is the one to call that element now. */
  abstract boolean includes(Life life);

  /** Whether a future with that dependency cannot finish before this walk has. */
  abstract boolean cannotOutwait(Object dependency);

  /** Called when a listener and its work are done, with the failure that has been reported. */
  abstract void listenerDone(Life life, @Nullable Throwable failure);

  final void begin(Cue cue, List<Life> lives) {
    this.cue = cue;
    this.lives = lives;
    next = 0;
  }

  final Cue cue() {
    return cue;
  }

  final boolean isWaiting() {
    return awaited != null;
  }

  final boolean hasNext() {
    return next < lives.size();
  }

  final void callNext() {
    Life life = lives.get(next++);
    if (!includes(life)) {
      return;
    }
    if (life.call() != null) {
      awaited = life;
      life.handCallTo(this);
    } else if (life.needs(cue)) {
      awaited = life;
      life.hear(cue, this);
    }
    if (hurried) {
      giveUpWait();
    }
  }

  final void heard(Life life, @Nullable Throwable failure) {
    awaited = null;
    listenerDone(life, failure);
  }

  /** Goes on calling listeners, but from now on waits for no work. */
  final void hurry() {
    hurried = true;
    giveUpWait();
  }

  /** Ends the walk where it stands. */
  final void skipRest() {
    next = lives.size();
    giveUpWait();
  }

  private void giveUpWait() {
    if (awaited != null) {
      awaited.giveUp();
    }
  }

  /** Whether the listener that it waits for is itself waiting for that lane. */
  final boolean awaits(Lane lane) {
    ListenerCall call = awaitedCall();
    return call != null && call.awaits(lane);
  }

  /** The listener whose work it waits for, if any. */
  final @Nullable String awaitedListener() {
    ListenerCall call = awaitedCall();
    return call == null ? null : call.toString();
  }

  /** Reads the field once, since slow work may call {@code waitFor} from its own thread. */
  private @Nullable ListenerCall awaitedCall() {
    Life life = awaited;
    return life == null ? null : life.call();
  }
}
