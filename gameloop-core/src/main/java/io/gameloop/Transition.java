package io.gameloop;

import io.gameloop.coroutine.Routine;
import java.util.concurrent.CompletionStage;

/**
 * What a listener is given, to hold a transition up for slow work without blocking the loop. Call
 * {@code waitFor} inside the listener; the next listener then runs, on the loop thread, once the
 * work is done. Frames go on meanwhile, and after 5 seconds a warning names the listener.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Transition {
  /**
   * Holds the transition until some work is done. Its failure counts as the listener's.
   *
   * @param work may complete on any thread
   * @throws IllegalStateException if it is a future of this loop that cannot finish first, such as
   *     a queued transition's or a level's start; or if the listener and its work have already
   *     ended
   */
  void waitFor(CompletionStage<?> work);

  /**
   * Runs a routine, such as a fade or a countdown, and holds the transition until it ends. It runs
   * on unscaled frame time in any state, which timers do not, so it needs frames. It is stopped if
   * the wait is given up.
   *
   * @param routine what to run; its failure counts as the listener's
   * @throws IllegalStateException if the listener and its work have already ended
   */
  void waitFor(Routine routine);

  /** {@return whether the wait was given up, so that slow work on any thread may end early} */
  boolean isCancelled();

  /**
   * Returns the called element's own scope, where what names no channel takes the element's. The
   * scope given to {@code onInit} closes before the next init, the one given to other listeners
   * closes after the element's stop, and both close when it leaves. So {@code
   * transition.scope().every(...)} needs no clean-up. A plugin is given a scope that lasts as long
   * as it does, and a scene one that lasts until it leaves the stack.
   *
   * @return the scope
   */
  GameScope scope();
}
