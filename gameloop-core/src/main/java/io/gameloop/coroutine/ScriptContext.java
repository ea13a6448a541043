package io.gameloop.coroutine;

import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * How a {@linkplain IScript script} waits while frames go on. Use it only on that script's thread.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface ScriptContext {
  /**
   * Runs a routine on the loop's own thread, and returns when it has ended. Its failure is thrown
   * here.
   *
   * @param step what to run
   * @throws CompletionException if it failed with a checked exception, which is the cause
   */
  void await(Routine step);

  /**
   * Waits for some work, and returns its result. Its failure is thrown here.
   *
   * @param <T> the type of the result
   * @param work may complete on any thread
   * @return its result
   * @throws CompletionException if it failed with a checked exception, which is the cause
   */
  <T extends @Nullable Object> T await(CompletionStage<T> work);
}
