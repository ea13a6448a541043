package io.gameloop.coroutine;

/**
 * A coroutine written as straight-line code.
 *
 * <p>A script has a thread of its own, a virtual one on Java 21 and later. It and the loop strictly
 * take turns, and it counts as the loop thread during its turn, so it touches game state without
 * locks. A resume costs about 20 microseconds on Java 17, against nanoseconds for other routines.
 * Calls to a toolkit that checks its thread, such as OpenGL or Swing, must go in an awaited {@code
 * Routine.action}.
 */
@FunctionalInterface
public interface IScript {
  /**
   * Runs the script. Stopping the coroutine unwinds this method with an {@link Error}: through
   * {@code finally}, and past {@code catch (Exception e)}.
   *
   * @param co the way to wait; any other blocking holds up the loop
   * @throws Exception to fail the coroutine, which is reported
   */
  void run(ScriptContext co) throws Exception;
}
