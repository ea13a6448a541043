package io.gameloop.internal.lifecycle;

import io.gameloop.internal.scope.ScopeNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The elements of one scope that catch up together: all inits, then all starts, then any pause. */
final class Batch extends Walk {
  private final Lifecycle loop;
  private final ScopeNode owner;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Life> lives = new ArrayList<>();
  private boolean suspended;
  private boolean over;

  Batch(Lifecycle loop, ScopeNode owner) {
    this.loop = loop;
    this.owner = owner;
  }

  /** Takes elements with listeners in order, and then the rest. */
  void add(Entry entry) {
    entries.add(entry);
    entry.catchingUp = true;
    entry.admit();
    if (entry.life != null) {
      entry.life.batch = this;
      lives.add(entry.life);
    }
  }

  boolean isOver() {
    return over;
  }

  /** Goes on until all have caught up, or one has slow work, or one has closed the loop. */
  void run() {
    while (!isWaiting() && !loop.shutdown.isCalledFor()) {
      if (hasNext()) {
        callNext();
      } else if (!beginNextCue()) {
        loop.arrivals.finished(disband());
        return;
      }
    }
    suspended = true;
  }

  /** Looks afresh each time, since the game may have moved on while the batch waited. */
  private boolean beginNextCue() {
    return (loop.game.isInitialized() && beginIfNeeded(Cue.INIT))
        || (loop.game.isRunning() && beginIfNeeded(Cue.START))
        || beginIfNeeded(Cue.PAUSE_OR_RESUME);
  }

  private boolean beginIfNeeded(Cue cue) {
    for (Life life : lives) {
      if (includes(life) && life.needs(cue)) {
        begin(cue, lives);
        return true;
      }
    }
    return false;
  }

  /** Returns the elements that it still had. */
  List<Entry> cancel() {
    if (over) {
      return List.of();
    }
    suspended = false;
    skipRest();
    return disband();
  }

  private List<Entry> disband() {
    over = true;
    lives.forEach(life -> life.batch = null);
    List<Entry> members = List.copyOf(entries);
    entries.clear();
    lives.clear();
    return members;
  }

  @Override
  boolean includes(Life life) {
    return life.entry.registered;
  }

  @Override
  public boolean holdsUp(Object dependency) {
    Object awaited = dependency instanceof Lane lane ? lane.level : dependency;
    return awaited == Shutdown.CLOSE
        || (awaited instanceof ScopeNode scope && owner.isWithin(scope));
  }

  @Override
  void listenerDone(Life life, @Nullable Throwable failure) {
    if (failure != null && cue() != Cue.PAUSE_OR_RESUME) {
      loop.arrivals.failed(life.entry, failure);
    }
    if (suspended) {
      suspended = false;
      loop.arrivals.resume(this);
    }
  }
}
