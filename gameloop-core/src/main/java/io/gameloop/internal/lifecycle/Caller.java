package io.gameloop.internal.lifecycle;

/** What calls listeners one after another, and waits for the work of each. */
interface Caller {
  /** Whether a future with that dependency cannot finish while this waits for a listener. */
  boolean holdsUp(Object dependency);
}
