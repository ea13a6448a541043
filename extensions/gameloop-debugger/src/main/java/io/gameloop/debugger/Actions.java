package io.gameloop.debugger;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** What the page's controls do. */
final class Actions {
  // Steps run back to back, on a thread that other rooms may share.
  private static final int MOST_STEPS = 1000;
  // A repeating timer's work grows with the scale, so a slip of the finger could halt a server.
  private static final int HIGHEST_SCALE = 100;
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private interface Action extends Supplier<CompletableFuture<?>> {}

  private Actions() {}

  /** Asks the loop, and waits a moment so that the answer can say how it went. */
  static Response perform(WatchedLoop watched, Parameters form) {
    String name = form.text("do");
    CompletableFuture<?> outcome =
        begin(watched, name, form).whenComplete((done, failure) -> watched.snapshots().expire());
    try {
      outcome.get(PATIENCE.toNanos(), TimeUnit.NANOSECONDS);
      return Response.text(200, "Done.");
    } catch (ExecutionException failure) {
      return Response.text(
          409, name + " failed: " + Failures.summary(requireNonNull(failure.getCause())));
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
      return Response.text(503, "The debugger is closing.");
    } catch (TimeoutException slow) {
      watched.snapshots().expire();
      return Response.text(
          202, name + " is not done yet. It waits for a frame, or for a listener's work.");
    }
  }

  private static CompletableFuture<Boolean> begin(
      WatchedLoop watched, String name, Parameters form) {
    Action action = parse(watched, name, form);
    return LoopCalls.make(watched.loop(), name, () -> action.get().thenApply(done -> true));
  }

  private static Action parse(WatchedLoop watched, String name, Parameters form) {
    GameLoop loop = watched.loop();
    return switch (name) {
      case "initialize" -> loop::initializeAsync;
      case "start" -> loop::startAsync;
      case "pause" -> loop::pauseAsync;
      case "resume" -> loop::resumeAsync;
      case "resumeAll" -> loop::resumeAllAsync;
      case "stop" -> loop::stopAsync;
      case "restart" -> loop::restartAsync;
      case "close" -> loop::closeAsync;
      case "resumeFor" -> {
        PauseReason reason =
            PauseReason.custom(form.text("reason"), form.choice("kind", PauseReason.Kind.MANUAL));
        yield () -> loop.resumeFor(reason);
      }
      case "step" -> {
        int frames = form.wholeNumber("frames", 1, MOST_STEPS);
        yield () -> step(loop, frames).thenRun(() -> watched.countSteps(frames));
      }
      case "pauseChannel" -> {
        String channel = form.text("channel");
        yield () -> loop.pauseChannelAsync(channel);
      }
      case "resumeChannel" -> {
        String channel = form.text("channel");
        yield () -> loop.resumeChannelAsync(channel);
      }
      case "scaleChannel" -> {
        String channel = form.text("channel");
        float scale = form.number("scale", HIGHEST_SCALE);
        yield instant(loop, () -> loop.setChannelTimeScale(channel, scale));
      }
      case "scale" -> {
        float scale = form.number("scale", HIGHEST_SCALE);
        yield instant(loop, () -> loop.setTimeScale(scale));
      }
      case "timing" -> {
        // Not on the loop thread, where setting it up would itself make a slow frame.
        loop.setSystemTiming(form.flag("on"));
        yield () -> CompletableFuture.completedFuture(true);
      }
      default -> throw new Refusal(400, "There is no action \"" + name + "\".");
    };
  }

  private static CompletableFuture<?> step(GameLoop loop, int frames) {
    if (loop.getState() != GameState.PAUSE) {
      throw new IllegalStateException(
          "Only a paused game steps, and this one is in " + loop.getState() + ".");
    }
    return loop.stepPaused(frames);
  }

  /** A setter has no future, so a call that is queued behind it says when it has taken effect. */
  private static Action instant(GameLoop loop, Runnable change) {
    return () -> {
      change.run();
      return loop.call(() -> true);
    };
  }
}
