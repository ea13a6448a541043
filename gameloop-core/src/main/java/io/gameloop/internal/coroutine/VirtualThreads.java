package io.gameloop.internal.coroutine;

import java.util.concurrent.ThreadFactory;

/**
 * The only class that uses virtual threads. It is loaded only where they exist, and reaches them by
 * reflection, since the library is compiled for Java 17.
 */
final class VirtualThreads {
  static final String BUILDER = "java.lang.Thread$Builder";

  private VirtualThreads() {}

  static ThreadFactory factory() {
    try {
      Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
      return (ThreadFactory) Class.forName(BUILDER).getMethod("factory").invoke(builder);
    } catch (ReflectiveOperationException previewOnly) {
      return Thread::new; // Java 19 and 20 have them, but behind a flag.
    }
  }
}
