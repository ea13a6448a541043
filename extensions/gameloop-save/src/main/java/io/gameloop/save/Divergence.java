package io.gameloop.save;

/**
 * The first difference between two runs of a game. Its {@code toString} also lists the last things
 * before it that could not be recorded or saved, which are the likely causes.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Divergence {
  /** {@return what {@code getFrameIndex()} gave after the first checked frame that differs} */
  long frame();

  /** {@return the key of the first saveable that differs, in element order} */
  String key();

  /**
   * {@return a JSON pointer into that saveable's state, such as {@code /units/3/hp}} It is empty
   * for the state as a whole.
   */
  String field();

  /** {@return the field's JSON in the first run, or {@code (absent)}} */
  String recorded();

  /** {@return the field's JSON in the second run, or {@code (absent)}} */
  String replayed();
}
