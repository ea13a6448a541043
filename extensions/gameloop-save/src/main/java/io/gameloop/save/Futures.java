package io.gameloop.save;

import io.gameloop.GameLoopException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a loop's futures into those that this module hands out. */
final class Futures {
  private Futures() {}

  /**
   * Returns a future of the converted result. Waiting for it follows the loop's rules, it fails
   * with a {@link SaveException}, and cancelling either future cancels the other.
   */
  static <F, T extends @Nullable Object> CompletableFuture<T> map(
      CompletableFuture<F> source, Function<F, T> convert) {
    // A stage derived from the source that never completes by itself. Android API 26 lacks
    // newIncompleteFuture(), and thenApply would report a cancellation as a failure.
    CompletableFuture<T> result =
        source.handle((value, failure) -> true).thenCompose(done -> new CompletableFuture<T>());
    source.whenComplete(
        (value, failure) -> {
          if (failure == null) {
            result.complete(convert.apply(value));
          } else {
            result.completeExceptionally(
                failure instanceof CancellationException ? failure : asSaveException(failure));
          }
        });
    result.whenComplete((value, failure) -> source.cancel(false));
    return result;
  }

  static SaveException asSaveException(Throwable failure) {
    if (failure instanceof SaveException same) {
      return same;
    }
    if (!(failure instanceof GameLoopException)) {
      return new SaveException(failure.toString(), failure);
    }
    SaveException converted =
        new SaveException(
            String.valueOf(failure.getMessage()),
            failure.getCause() == null ? failure : failure.getCause());
    for (Throwable suppressed : failure.getSuppressed()) {
      converted.addSuppressed(suppressed);
    }
    return converted;
  }
}
