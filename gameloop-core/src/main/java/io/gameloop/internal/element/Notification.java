package io.gameloop.internal.element;

/** What an element's lifecycle listeners can be told, apart from destroy. */
public enum Notification {
  INIT,
  START,
  /** Pause or resume, whichever brings an element in line with the game and its channel. */
  PAUSE_OR_RESUME,
  STOP
}
