package io.gameloop;

import io.gameloop.coroutine.Routine;
import java.util.concurrent.CompletionStage;

/**
 * Lets a listener delay a transition for slow work without blocking the loop. Call {@code waitFor}
 * inside the listener, and the next listener runs on the loop thread once the work has finished.
 * Frames continue in the meantime. After 5 seconds, a warning that names the listener is logged.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Transition {
  /**
   * Delays the transition until some work has finished. If the work fails, the listener counts as
   * having failed.
   *
   * @param work the work to wait for, which may complete on any thread
   * @throws IllegalStateException if the work is a future of this loop that cannot complete before
   *     this transition does, such as that of a queued transition or of a level's start; or if the
   *     listener and its work have already ended
   */
  void waitFor(CompletionStage<?> work);

  /**
   * Runs a routine, such as a fade or a countdown, and delays the transition until it ends. Unlike
   * a timer, the routine counts unscaled frame time in every state of the game, so the loop must be
   * receiving frames. The routine is stopped if the loop stops waiting for it.
   *
   * @param routine the routine to run; if it fails, the listener counts as having failed
   * @throws IllegalStateException if the listener and its work have already ended
   */
  void waitFor(Routine routine);

  /**
   * Returns whether the loop has stopped waiting for this listener's work. Slow work on any thread
   * may check this in order to end early.
   *
   * @return true if the wait was abandoned
   */
  boolean isCancelled();

  /**
   * Returns a scope that belongs to the element being called. Anything that is created in it
   * without a channel uses that element's channel.
   *
   * <p>The scope that is given to {@code onInit} closes before the next init. The scope that is
   * given to the other listeners closes after the element has stopped. Both close when the element
   * is removed, so {@code transition.scope().every(...)} needs no clean-up. A plugin's scope lasts
   * as long as the plugin does, and a scene's scope lasts until the scene leaves the stack.
   *
   * @return the scope
   */
  GameScope scope();
}
