package io.gameloop.coroutine;

/** An immutable description of a coroutine. */
public final class Routine {
  private Routine() {}
}
