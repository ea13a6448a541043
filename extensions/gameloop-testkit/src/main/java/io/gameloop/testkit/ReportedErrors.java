package io.gameloop.testkit;

import io.gameloop.GameLoopError;
import java.util.ArrayList;
import java.util.List;

/** The errors that a loop has reported and the test has not taken. Any thread may call it. */
final class ReportedErrors {
  /** A system that throws in every frame would otherwise bury the first cause. */
  private static final int MAX_SHOWN = 5;

  private final List<GameLoopError> errors = new ArrayList<>();

  synchronized void add(GameLoopError error) {
    errors.add(error);
  }

  synchronized List<GameLoopError> take() {
    List<GameLoopError> taken = List.copyOf(errors);
    errors.clear();
    return taken;
  }

  void failIfAny(String advice) {
    List<GameLoopError> left = take();
    if (left.isEmpty()) {
      return;
    }
    List<GameLoopError> shown = left.subList(0, Math.min(left.size(), MAX_SHOWN));
    StringBuilder message =
        new StringBuilder("The loop reported ")
            .append(left.size() == 1 ? "an error" : left.size() + " errors")
            .append(". ")
            .append(advice);
    for (GameLoopError error : shown) {
      message.append(
          "\n  %s, in %s: %s"
              .formatted(error.source().getClass().getName(), error.callback(), error.cause()));
    }
    AssertionError failure = new AssertionError(message.toString(), left.get(0).cause());
    shown.stream().skip(1).map(GameLoopError::cause).forEach(failure::addSuppressed);
    throw failure;
  }
}
