package io.gameloop.spring;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.gameloop.IGameLoopLogger;
import io.gameloop.PauseReason;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.springframework.context.ApplicationContext;
import org.springframework.context.support.DefaultLifecycleProcessor;

/** Keeps a game paused while its context's beans are stopped for a CRaC checkpoint. */
final class CheckpointPause {
  private final GameLoop loop;
  private final PauseReason reason;

  CheckpointPause(ApplicationContext context, GameLoop loop) {
    this.loop = loop;
    // A game and its levels share a loop, which must stay paused until all of them are restored.
    this.reason = PauseReason.custom("CHECKPOINT " + context.getId(), PauseReason.Kind.SYSTEM);
  }

  /**
   * Tells whether this thread is stopping beans for a checkpoint. Spring calls the same methods for
   * that as for {@code stop()} on a context, and publishes no event first, so only the stack tells.
   */
  static boolean isCheckpointBeingTaken() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame ->
                        frame.getMethodName().equals("stopForRestart")
                            && frame
                                .getClassName()
                                .equals(DefaultLifecycleProcessor.class.getName())));
  }

  void begin() {
    await(loop.pauseFor(reason), "pause before a checkpoint");
  }

  void end() {
    await(loop.resumeFor(reason), "resume after a checkpoint");
  }

  private void await(CompletableFuture<Void> transition, String what) {
    if (GameLoop.active().isPresent()) {
      return; // A callback must not block.
    }
    try {
      transition.get(NANOSECONDS.convert(loop.getConfig().getCloseTimeout()), NANOSECONDS);
    } catch (ExecutionException | CancellationException ignored) {
      // The loop has closed, or has already reported the listener that failed.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (TimeoutException e) {
      String message = "Spring stopped waiting, after the close timeout, for the game to " + what;
      loop.getConfig().getLogger().log(IGameLoopLogger.Level.WARNING, message + ".", null);
    }
  }
}
