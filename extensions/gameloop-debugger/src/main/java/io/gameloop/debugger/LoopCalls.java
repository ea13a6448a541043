package io.gameloop.debugger;

import io.gameloop.GameState;
import io.gameloop.diagnostics.LoopStats;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/** Calls a loop so that none of the game's code runs on a thread of the debugger's. */
final class LoopCalls {
  private LoopCalls() {}

  /**
   * Calls the loop directly if it will queue the call, because a recording holds such a call but
   * not what a task does. A loop that has no thread yet would run it in place, and so gets a task.
   *
   * @param name what to call it if it is refused
   */
  static <T> CompletableFuture<T> make(
      GameLoop loop, String name, Supplier<? extends CompletableFuture<T>> call) {
    CompletableFuture<Boolean> ready = new CompletableFuture<>();
    // Composed first, so that it is whoever completes it that makes the call.
    CompletableFuture<T> outcome = ready.thenCompose(reached -> call.get());
    LoopStats stats = loop.stats();
    boolean hasThread = stats.hasAdapter() || stats.frames() > 0;
    if (hasThread && !loop.isLoopThread() && stats.state() != GameState.DESTROYED) {
      ready.complete(true);
      return outcome;
    }
    try {
      loop.execute(() -> ready.complete(true));
    } catch (RejectedExecutionException refused) {
      throw new Refusal(409, name + " was refused: " + refused.getMessage());
    }
    return outcome;
  }
}
