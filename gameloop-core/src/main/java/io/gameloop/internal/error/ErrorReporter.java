package io.gameloop.internal.error;

import io.gameloop.GameLoopError;
import io.gameloop.internal.collect.Subscribers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reports failed callbacks. Reporting never throws: a failure that must leave the frame is kept
 * until {@link #rethrow} is called at a point where the loop's state is whole.
 */
public final class ErrorReporter {
  private static final int MAX_ORIGINS = 1024;

  /** The number of stack frames outside the JDK that tell one origin from another. */
  private static final int ORIGIN_FRAMES = 2;

  private record Report(Object source, String callback, Throwable cause) implements GameLoopError {}

  private final Log log;
  private final Subscribers<Consumer<GameLoopError>> listeners = new Subscribers<>();

  // The keys are text, so that the log keeps no object or class alive.
  private final Map<String, LogThrottle> recentOrigins = new LinkedHashMap<>(4, 0.75f, true);

  private volatile long count;
  private boolean strict;
  private boolean framesFail;
  private boolean closesOnFailure;
  private boolean notifying;
  private @Nullable Throwable escaping;

  public ErrorReporter(Log log, boolean throwOnErrors) {
    this.log = log;
    this.strict = throwOnErrors;
    HeapReserve.replenish();
  }

  public Log log() {
    return log;
  }

  public long count() {
    return count;
  }

  /** Returns whether a listener's failure fails its transition's future. */
  public boolean isStrict() {
    return strict;
  }

  public Subscribers<Consumer<GameLoopError>> listeners() {
    return listeners;
  }

  /** Sets whether a frame or drain is running, which is what {@code throwOnErrors} throws from. */
  public void setInFrame(boolean inFrame) {
    framesFail = inFrame;
  }

  /**
   * Sets whether a failure that leaves the frame closes the loop, as under an adapter. Whoever
   * closes it then calls {@link Log#flush}.
   */
  public void setClosesOnFailure(boolean closes) {
    closesOnFailure = closes;
  }

  /** Forgets the frame and the report that a thread was in when it called {@code System.exit}. */
  public void abandonFrame() {
    framesFail = false;
    closesOnFailure = false;
    log.flush();
    notifying = false;
  }

  /** Lets a loop that is closing after a failure finish doing so. */
  public void stopThrowing() {
    strict = false;
    escaping = null;
  }

  public void report(ErrorSource errorSource, String callback, Throwable cause) {
    reportWithoutThrowing(errorSource, callback, cause);
    if (strict && framesFail && escaping == null) {
      escaping = cause;
    }
  }

  /** Reports a failure that goes to a transition's future rather than out of the frame. */
  public void reportWithoutThrowing(ErrorSource errorSource, String callback, Throwable cause) {
    HeapReserve.releaseFor(cause);
    if (cause instanceof OutOfMemoryError) {
      escaping = cause;
    }
    try {
      if (cause instanceof OutOfMemoryError && closesOnFailure) {
        log.postpone();
      }
      write(errorSource, callback, cause);
      tellListeners(new Report(errorSource.source(), callback, cause));
    } catch (OutOfMemoryError exhausted) {
      escaping = cause instanceof OutOfMemoryError ? cause : exhausted;
    }
  }

  /** Returns whether a failure is waiting for {@link #rethrow}. */
  public boolean isLeavingFrame() {
    return escaping != null;
  }

  /** Throws the failure that must leave the frame, if there is one. */
  public void rethrow() {
    Throwable failure = escaping;
    if (failure != null) {
      escaping = null;
      ErrorReporter.<RuntimeException>throwUnchecked(failure);
    }
  }

  /** The failure of some work, without the wrapper that a dependent stage puts round it. */
  public static Throwable unwrap(Throwable failure) {
    Throwable cause = failure.getCause();
    return failure instanceof CompletionException && cause != null ? cause : failure;
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void throwUnchecked(Throwable failure) throws T {
    throw (T) failure;
  }

  private void write(ErrorSource errorSource, String callback, Throwable cause) {
    String repeats = count(errorSource, callback, cause);
    if (repeats != null) {
      log.error(errorSource.name() + " failed in " + callback + repeats, cause);
    }
  }

  /** Synchronized, since a stuck script is reported while it has the turn. Null: held back. */
  private synchronized @Nullable String count(
      ErrorSource errorSource, String callback, Throwable cause) {
    count = count + 1;
    ErrorCounter errorCounter = errorSource.errorCounter();
    if (errorCounter != null) {
      errorCounter.add(callback, cause);
    }
    String origin = originOf(errorSource.source(), callback, cause);
    LogThrottle throttle = recentOrigins.computeIfAbsent(origin, unused -> new LogThrottle());
    if (recentOrigins.size() > MAX_ORIGINS) {
      recentOrigins.remove(recentOrigins.keySet().iterator().next());
    }
    return throttle.admits() ? throttle.repeats() : null;
  }

  /** Describes where a failure comes from, whichever of many like objects has had it. */
  private static String originOf(Object source, String callback, Throwable cause) {
    StringBuilder origin = new StringBuilder(source.getClass().getName());
    origin.append(' ').append(callback).append(' ').append(cause.getClass().getName());
    int frames = 0;
    for (StackTraceElement frame : stackOf(cause)) {
      String type = frame.getClassName();
      if (!type.startsWith("java.") && !type.startsWith("jdk.")) {
        origin.append(' ').append(type).append(':').append(frame.getLineNumber());
        if (++frames == ORIGIN_FRAMES) {
          break;
        }
      }
    }
    return origin.toString();
  }

  private static List<StackTraceElement> stackOf(Throwable cause) {
    try {
      return List.of(cause.getStackTrace());
    } catch (RuntimeException brokenException) {
      return List.of();
    }
  }

  private void tellListeners(Report report) {
    if (notifying) {
      return; // An error listener caused this one: telling it again might never end.
    }
    notifying = true;
    try {
      listeners.forEach(listener -> tellListener(listener, report));
    } finally {
      notifying = false;
    }
  }

  private void tellListener(Consumer<GameLoopError> listener, Report report) {
    try {
      listener.accept(report);
    } catch (Throwable failure) {
      write(ErrorSource.of(listener), "onError", failure);
      if (failure instanceof OutOfMemoryError) {
        escaping = failure;
      }
    }
  }
}
