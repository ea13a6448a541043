package io.gameloop.debugger;

import io.gameloop.Subscription;
import io.gameloop.diagnostics.FrameOverrun;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A loop, with what the page shows of its past. Its listeners only take a note. */
final class WatchedLoop implements AutoCloseable {
  private final String id;
  private final GameLoop loop;
  private final RecentErrors errors = new RecentErrors();
  private final RecentSnapshots snapshots = new RecentSnapshots();
  private final Traces traces;
  private final AtomicLong stepped = new AtomicLong();
  private final List<Subscription> subscriptions;
  private volatile @Nullable FrameOverrun lastOverrun;

  WatchedLoop(String id, GameLoop loop) {
    this.id = id;
    this.loop = loop;
    this.traces = new Traces(loop);
    this.subscriptions =
        List.of(
            loop.onError(error -> errors.add(error, loop.getFrameIndex())),
            loop.onStateChanged(state -> stepped.set(0)),
            loop.onOverrun(overrun -> lastOverrun = overrun));
  }

  String id() {
    return id;
  }

  GameLoop loop() {
    return loop;
  }

  RecentErrors errors() {
    return errors;
  }

  RecentSnapshots snapshots() {
    return snapshots;
  }

  Traces traces() {
    return traces;
  }

  /** The number of frames that the page has stepped since the game was paused. */
  long stepped() {
    return stepped.get();
  }

  void countSteps(int frames) {
    stepped.addAndGet(frames);
  }

  Optional<FrameOverrun> lastOverrun() {
    return Optional.ofNullable(lastOverrun);
  }

  @Override
  public void close() {
    subscriptions.forEach(Subscription::close);
  }
}
