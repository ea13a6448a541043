package io.gameloop.internal.monitor;

import static java.util.Objects.requireNonNull;

import io.gameloop.coroutine.Routine;
import io.gameloop.internal.collect.ClassCache;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.scope.ScopeOwner;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Names the code behind a callback in a way that a person can find it. It holds only text.
 *
 * <p>There is one for each class. A lambda has a class of its own, so the stack is read just once
 * for each lambda in the source, which costs far less than the JVM takes to link it. So timers that
 * were made before timing was switched on have an origin too.
 */
public final class Origin {
  private static final ClassCache<Origin> OF_CLASS = new ClassCache<>(Origin::new);

  /** The frames of a stack that lie between a game's code and the loop. */
  private static final List<String> INTERMEDIARIES =
      List.of(
          "io.gameloop.internal.", "io.gameloop.kotlin.", "java.", "jdk.", "com.sun.", "kotlin");

  private final String className;
  private final String name;
  private final String writtenIn;
  private final boolean internal;

  /** Null until the code has been given to a loop. Threads may race to set it, to no harm. */
  private @Nullable String place;

  private Origin(Class<?> type) {
    className = type.getName();
    int lambda = className.indexOf("$$");
    boolean isLambda = lambda > 0 && className.indexOf("Lambda", lambda) > 0;
    writtenIn = isLambda ? className.substring(0, lambda) : withoutAnonymous(className);
    name = isLambda ? writtenIn + " lambda" : className;
    internal = className.startsWith(INTERMEDIARIES.get(0));
    // A class of the JDK, such as FutureTask, is used from many places.
    place = internal || className.startsWith("java.") || type == Routine.class ? "" : null;
  }

  /** Names something that is not a game's code. */
  Origin(String name) {
    this.className = name;
    this.name = name;
    this.writtenIn = "";
    this.internal = false;
  }

  /** Java numbers an anonymous class, and Kotlin also names it after its function. */
  private static String withoutAnonymous(String className) {
    for (int i = className.indexOf('$'); i >= 0; i = className.indexOf('$', i + 1)) {
      if (i + 1 < className.length() && !Character.isUpperCase(className.charAt(i + 1))) {
        return className.substring(0, i);
      }
    }
    return className;
  }

  public static Origin of(Class<?> type) {
    return OF_CLASS.get(type);
  }

  /**
   * Checks that a game's code is not null, notes where it is being given to a loop, and returns it.
   */
  public static <T> T note(T code, String parameter) {
    note(requireNonNull(code, parameter).getClass());
    return code;
  }

  /** Notes where the code of a class is being given to a loop, unless that is known. */
  public static void note(Class<?> type) {
    Origin origin = of(type);
    if (origin.place == null) {
      origin.place = origin.findPlace(new Throwable().getStackTrace());
    }
  }

  /** Prefers the class that wrote the code, which may have passed it on through a helper. */
  private String findPlace(StackTraceElement[] stack) {
    StackTraceElement caller = null;
    for (StackTraceElement frame : stack) {
      if (frame.getClassName().equals(writtenIn)) {
        return describe(frame);
      } else if (caller == null && !isIntermediary(frame.getClassName())) {
        caller = frame;
      }
    }
    return caller == null ? "" : describe(caller);
  }

  private static boolean isIntermediary(String className) {
    for (String prefix : INTERMEDIARIES) {
      if (className.startsWith(prefix)) {
        return true;
      }
    }
    return className.equals("io.gameloop.runtime.GameLoop")
        || className.equals("io.gameloop.runtime.CoroutineTools");
  }

  private static String describe(StackTraceElement frame) {
    StringBuilder text = new StringBuilder(frame.getClassName()).append('.');
    text.append(frame.getMethodName()).append('(');
    text.append(frame.getFileName() == null ? "Unknown Source" : frame.getFileName());
    if (frame.getLineNumber() >= 0) {
      text.append(':').append(frame.getLineNumber());
    }
    return text.append(')').toString();
  }

  String className() {
    return className;
  }

  public String name() {
    return name;
  }

  /** Returns whether the code is the library's own. */
  public boolean isInternal() {
    return internal;
  }

  /** Returns the class of the system that a callback with this code in a scope belongs to. */
  public String owner(@Nullable ScopeNode scope) {
    ScopeOwner element = scope == null ? null : scope.owner();
    return element == null ? writtenIn : element.position().type().getName();
  }

  /** Returns the method, file and line that first gave the code to a loop. */
  public Optional<String> place() {
    String known = place;
    return known == null || known.isEmpty() ? Optional.empty() : Optional.of(known);
  }
}
