package io.gameloop.benchmarks.hosting;

import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import java.util.List;
import java.util.concurrent.Callable;

/** The ways to run rooms at 20 Hz on two threads. */
enum Host {
  POOL,
  EXECUTOR;

  /** Runs the rooms for as long as the observer takes, and leaves them open. */
  <T> T run(List<Room> rooms, Callable<T> observer) throws Exception {
    if (this == POOL) {
      try (LoopPool pool = new LoopPool(2)) {
        return run(rooms, pool.hz(20), observer);
      }
    }
    try (ExecutorHost executor = new ExecutorHost(2, Room.PERIOD_NANOS)) {
      return run(rooms, executor, observer);
    }
  }

  private static <T> T run(List<Room> rooms, IUpdateAdapter adapter, Callable<T> observer)
      throws Exception {
    rooms.forEach(room -> room.loop.setUpdateAdapter(adapter));
    try {
      return observer.call();
    } finally {
      rooms.forEach(room -> room.loop.setUpdateAdapter(IUpdateAdapter.MANUAL));
    }
  }
}
