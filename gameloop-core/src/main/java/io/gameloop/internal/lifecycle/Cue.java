package io.gameloop.internal.lifecycle;

/** What a {@link Walk} tells the listeners on its way. */
enum Cue {
  INIT,
  START,
  /** Pause or resume, whichever brings an element in line with the game and its channel. */
  PAUSE_OR_RESUME,
  STOP
}
