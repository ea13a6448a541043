package io.gameloop.tools;

/** One stretch for which a thread holds a loop. A recording is a list of turns and their inputs. */
public enum Turn {
  /** A frame. */
  FRAME,
  /** A frame of {@code stepPaused}. */
  STEPPED_FRAME,
  /** A run of the queue with no frame. */
  DRAIN,
  /** A call that was made in place, between frames. */
  CALL,
  /** New elements have caught up, so that they could be captured. */
  CATCH_UP
}
