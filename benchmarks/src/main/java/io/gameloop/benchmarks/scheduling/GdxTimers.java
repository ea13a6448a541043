package io.gameloop.benchmarks.scheduling;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.Timer;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Arrays;

/** libGDX's {@link Timer}, taken off its thread. */
final class GdxTimers extends Timers {
  static {
    // The timer needs an application only to post due tasks to, and none comes due.
    Gdx.app =
        (Application)
            Proxy.newProxyInstance(
                Application.class.getClassLoader(),
                new Class<?>[] {Application.class},
                (proxy, method, arguments) -> null);
  }

  private final Timer timer = new Timer();
  private final Timer.Task[] tasks = new Timer.Task[PENDING];

  GdxTimers() {
    timer.stop();
    Arrays.setAll(
        tasks,
        i ->
            new Timer.Task() {
              @Override
              public void run() {}
            });
  }

  @Override
  void schedule(int task, Duration delay) {
    timer.scheduleTask(tasks[task], delay.toMillis() / 1_000f);
  }

  @Override
  void cancel(int task) {
    tasks[task].cancel();
  }

  @Override
  long pending() {
    return Arrays.stream(tasks).filter(Timer.Task::isScheduled).count();
  }
}
