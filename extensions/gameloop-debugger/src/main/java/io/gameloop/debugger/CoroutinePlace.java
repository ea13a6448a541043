package io.gameloop.debugger;

import java.util.List;

/** Tells coroutines apart by where they failed, since many have the same description. */
final class CoroutinePlace {
  private static final String LOOP = "io.gameloop.internal.";
  private static final List<String> NOT_THE_GAME =
      List.of(LOOP, "io.gameloop.runtime.", "io.gameloop.coroutine.", "java.", "jdk.", "kotlin");

  private CoroutinePlace() {}

  /**
   * Returns the line of the game's code that the loop had called, or {@code ""} if the failure has
   * no such line. The line that threw would not do: unrelated coroutines share their helpers.
   */
  static String of(Throwable failure) {
    StackTraceElement outermost = null;
    for (StackTraceElement line : Failures.stack(failure)) {
      String type = line.getClassName();
      if (NOT_THE_GAME.stream().noneMatch(type::startsWith)) {
        outermost = line;
      } else if (outermost != null && type.startsWith(LOOP)) {
        break;
      }
    }
    return outermost == null
        ? ""
        : "%s.%s(%s:%s)"
            .formatted(
                outermost.getClassName(),
                outermost.getMethodName(),
                outermost.getFileName(),
                outermost.getLineNumber());
  }
}
