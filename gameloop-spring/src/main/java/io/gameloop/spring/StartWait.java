package io.gameloop.spring;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.gameloop.IGameLoopLogger;
import io.gameloop.diagnostics.LoopSnapshot;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;

/**
 * Waits, at the end of a refresh, for a game or level to start. A start may need frames that cannot
 * come until the refresh has returned, because they are supplied by the refreshing thread or by a
 * host that is launched later. The wait then ends early, and the start goes on in those frames.
 */
final class StartWait {
  /** How long a start may stand still, with no frame, before the refresh returns without it. */
  private static final Duration LONGEST_STANDSTILL = Duration.ofSeconds(2);

  private static final long POLL_MILLIS = 100;

  private final GameLoopStarter starter;
  private final GameLoop loop;
  private final @Nullable IUpdateAdapter adapter;

  /** The adapter is that of the context which owns the loop, or null for the default one. */
  StartWait(GameLoopStarter starter, @Nullable IUpdateAdapter adapter) {
    this.starter = starter;
    this.loop = starter.loop();
    this.adapter = adapter;
  }

  /**
   * Waits for a start that has been asked for.
   *
   * @return true if the start has succeeded, and false if it was left waiting for frames
   * @throws io.gameloop.GameLoopException if the start has failed
   */
  boolean await(CompletableFuture<Void> started) {
    if (!started.isDone() && !hasThreadOfItsOwn()) {
      if (isLibGdxYetToRender() || !awaitWhileItAdvances(started)) {
        return false;
      }
    }
    starter.start();
    return true;
  }

  /** The core's adapters supply frames whatever other threads are doing. MANUAL counts as none. */
  private boolean hasThreadOfItsOwn() {
    boolean isOfTheCore =
        adapter == null
            || adapter.getClass().getPackageName().equals(FixedRateAdapter.class.getPackageName());
    return isOfTheCore && loop.stats().hasAdapter();
  }

  /**
   * Tells whether libGDX has not been launched, or this thread is in its {@code create}. Every
   * libGDX game begins in one of these ways, so they are worth neither a wait nor a warning.
   */
  private boolean isLibGdxYetToRender() {
    if (adapter == null) {
      return false;
    }
    ClassLoader loader = adapter.getClass().getClassLoader();
    try {
      if (!ClassUtils.forName("com.badlogic.gdx.ApplicationListener", loader).isInstance(adapter)) {
        return false;
      }
      return (adapter.isHostThread() && loop.getFrameIndex() == 0)
          || ClassUtils.forName("com.badlogic.gdx.Gdx", loader).getField("app").get(null) == null;
    } catch (ReflectiveOperationException noLibGdx) {
      return false;
    }
  }

  /**
   * Returns whether the start has ended, in success or failure. A loop does not tell whether the
   * work that a listener waits for needs frames, so the time without progress has to decide.
   */
  private boolean awaitWhileItAdvances(CompletableFuture<Void> started) {
    Progress last = null;
    long advancedAt = 0;
    boolean interrupted = false;
    try {
      while (true) {
        try {
          // On the loop thread, this also runs what is queued, such as the end of a download.
          started.get(POLL_MILLIS, MILLISECONDS);
          return true;
        } catch (ExecutionException | CancellationException failed) {
          return true;
        } catch (InterruptedException e) {
          interrupted = true;
        } catch (TimeoutException stillStarting) {
          LoopSnapshot snapshot = loop.snapshot("", 0, 0);
          Progress now = new Progress(loop.getFrameIndex(), snapshot.awaitedListener());
          if (!now.equals(last) || snapshot.stuckThread().isPresent()) {
            last = now;
            advancedAt = System.nanoTime();
          } else if (System.nanoTime() - advancedAt >= LONGEST_STANDSTILL.toNanos()) {
            warnOfStandstill(now);
            return false;
          }
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private record Progress(long frameIndex, Optional<String> awaitedListener) {}

  private void warnOfStandstill(Progress progress) {
    String message =
        String.format(
            "refresh() returns before the start is done: it has stood still%s for %d s, and the"
                + " loop has had no frames. The start goes on when frames come, and"
                + " GameLoopStarter.startAsync() tells how it ends.",
            progress.awaitedListener().map(listener -> " at " + listener).orElse(""),
            LONGEST_STANDSTILL.toSeconds());
    loop.getConfig().getLogger().log(IGameLoopLogger.Level.WARNING, message, null);
  }
}
