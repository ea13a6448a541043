package io.gameloop.debugger;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Supplier;

/** Describes throwables, even one whose own methods throw. */
final class Failures {
  private Failures() {}

  static String summary(Throwable failure) {
    return describe(failure, failure::toString);
  }

  static String trace(Throwable failure) {
    return describe(
        failure,
        () -> {
          StringWriter trace = new StringWriter();
          failure.printStackTrace(new PrintWriter(trace));
          return trace.toString();
        });
  }

  static List<StackTraceElement> stack(Throwable failure) {
    try {
      return List.of(failure.getStackTrace());
    } catch (RuntimeException unreadable) {
      return List.of();
    }
  }

  private static String describe(Throwable failure, Supplier<String> description) {
    try {
      return requireNonNull(description.get());
    } catch (RuntimeException | StackOverflowError unprintable) {
      return failure.getClass().getName() + " (its description cannot be read)";
    }
  }
}
