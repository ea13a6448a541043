package io.gameloop.diagnostics;

import java.time.Duration;
import java.util.Optional;

/**
 * One call that the loop has timed, or a stretch of time that is not a call, such as a phase or a
 * garbage collection. The wording of its texts is meant for people, and may change.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface TimedCall {
  /** What was timed. Later releases may add kinds. */
  enum Kind {
    /**
     * A phase of the frame, or {@code QUEUE} for the tasks and commands before the first phase. Its
     * {@linkplain #selfTime own time} is the work of the loop itself.
     */
    PHASE,
    /** An element's callback in a phase. The detail is the name of the method. */
    SYSTEM,
    /** A {@code when} condition of an element. The detail is the class of that element. */
    CONDITION,
    /** The action of a timer. The detail is its channel. */
    TIMER,
    /** A coroutine, from one wait to the next. The detail is its channel. */
    COROUTINE,
    /** A command handler. The detail is the class of the command. */
    COMMAND,
    /** A listener for events. The detail is the class of the event. */
    EVENT,
    /** A hook. The detail is its name. */
    HOOK,
    /** A task that was given to {@code execute} or {@code call}. */
    TASK,
    /** A lifecycle listener of an element, a scene or the loop. The detail is its method. */
    LISTENER,
    /** The loop thread's share of a save or a restore. */
    SAVE,
    /**
     * The time for which the garbage collector held up the JVM. The JVM reports it in whole
     * milliseconds, and it is placed at the end of the call that it interrupted.
     */
    GARBAGE_COLLECTION
  }

  /** {@return what was timed} */
  Kind kind();

  /** {@return the class of the code that ran, such as {@code "game.Spawner lambda"}} */
  String name();

  /** {@return what tells this call from others of the same code, as each {@link Kind} says} */
  String detail();

  /**
   * {@return the class of the system that the call belongs to, or {@code ""} if it is no call} That
   * is the element whose {@code Transition.scope()} holds it, or else the class in which its code
   * was written.
   */
  String owner();

  /** {@return the name of the scope that owns it, or {@code ""} if the loop does} */
  String scope();

  /**
   * {@return the method, file and line that first gave this code to a loop} It is empty for an
   * element, whose class names it.
   */
  Optional<String> origin();

  /** {@return the number of timed calls that it ran inside of} */
  int depth();

  /** {@return when it began, from the start of the frame; negative if it came before the frame} */
  Duration start();

  /** {@return how long it took, with the calls inside it} */
  Duration took();

  /** {@return how long it took, without the timed calls and garbage collections inside it} */
  Duration selfTime();
}
