package io.gameloop.internal.lifecycle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a cue to listeners one after another, and waits for the work of each. */
abstract class Walk implements Caller {
  private List<Life> lives = List.of();
  private Cue cue = Cue.INIT;
  private int next;
  private @Nullable Life awaited;
  private boolean hurried;

  /** Whether this walk is the one to call that element now. */
  abstract boolean includes(Life life);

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

  /** The listener whose work it waits for, if any. */
  final @Nullable String awaitedListener() {
    ListenerCall call = awaited == null ? null : awaited.call();
    return call == null ? null : call.toString();
  }
}
