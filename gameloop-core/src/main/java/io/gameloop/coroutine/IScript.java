package io.gameloop.coroutine;

/**
 * A coroutine that is written as ordinary sequential code.
 *
 * <p>A script runs on a thread of its own, which is a virtual thread on Java 21 and later. The
 * script and the loop strictly take turns, and the script's thread counts as the loop thread during
 * its turn, so it may use game state without locks. Resuming a script costs about 20 microseconds
 * on Java 17, while resuming other routines costs nanoseconds. Calls to a toolkit that checks its
 * thread, such as OpenGL or Swing, must be made in a {@code Routine.action} that the script awaits.
 */
@FunctionalInterface
public interface IScript {
  /**
   * Runs the script. When the coroutine is stopped, this method is unwound with an {@link Error},
   * which runs {@code finally} blocks and is not caught by {@code catch (Exception e)}.
   *
   * @param co the context through which the script waits; blocking in any other way blocks the loop
   * @throws Exception to make the coroutine fail; the failure is reported
   */
  void run(ScriptContext co) throws Exception;
}
