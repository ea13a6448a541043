package io.gameloop.coroutine;

import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * Lets a {@linkplain IScript script} wait while frames continue. It must be used only on that
 * script's thread.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface ScriptContext {
  /**
   * Runs a routine on the loop's own thread, and returns when it has ended. If the routine fails,
   * this method throws its exception.
   *
   * @param step the routine to run
   * @throws CompletionException if the routine failed with a checked exception, which is the cause
   */
  void await(Routine step);

  /**
   * Waits for some work, and returns its result. If the work fails, this method throws its
   * exception.
   *
   * @param <T> the type of the result
   * @param work the work to wait for, which may complete on any thread
   * @return the work's result
   * @throws CompletionException if the work failed with a checked exception, which is the cause
   */
  <T extends @Nullable Object> T await(CompletionStage<T> work);
}
