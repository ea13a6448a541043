package io.gameloop.internal.lifecycle;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Elements that leave together: all hear stop, in reverse order, and then all hear destroy. */
final class Departure extends Walk {
  /** Puts the departure with the latest element first. */
  static final Comparator<Departure> IN_REVERSE =
      (a, b) -> Life.IN_ORDER.compare(b.lives.get(0), a.lives.get(0));

  final List<Life> lives;
  private final Departures departures;
  private int destroyed;
  boolean suspended;

  Departure(Departures departures, List<Life> lives) {
    this.departures = departures;
    this.lives = lives;
    lives.sort(Life.IN_ORDER.reversed());
    lives.forEach(life -> life.departure = this);
    begin(Cue.STOP, lives);
  }

  /** Returns false if all have heard it. */
  boolean destroyNext() {
    if (destroyed == lives.size()) {
      return false;
    }
    lives.get(destroyed++).destroy();
    return true;
  }

  @Override
  boolean includes(Life life) {
    return true;
  }

  @Override
  public boolean holdsUp(Object dependency) {
    return dependency == Shutdown.CLOSE;
  }

  @Override
  void listenerDone(Life life, @Nullable Throwable failure) {
    if (suspended) {
      suspended = false;
      departures.resume(this);
    }
  }
}
