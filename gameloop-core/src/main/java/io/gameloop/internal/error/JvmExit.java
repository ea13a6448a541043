package io.gameloop.internal.error;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Returns whether the JVM is shutting down, and which threads will therefore never run again. */
public final class JvmExit {
  private JvmExit() {}

  public static boolean isUnderWay() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException shuttingDown) {
      return true;
    }
  }

  /** Returns whether a thread is inside {@code System.exit}, which never returns. */
  public static boolean holds(@Nullable Thread thread) {
    return thread != null
        && isUnderWay()
        && Arrays.stream(thread.getStackTrace()).anyMatch(JvmExit::isExit);
  }

  private static boolean isExit(StackTraceElement frame) {
    return frame.getClassName().equals("java.lang.Runtime") && frame.getMethodName().equals("exit");
  }
}
