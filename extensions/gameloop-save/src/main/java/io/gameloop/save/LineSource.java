package io.gameloop.save;

import org.jspecify.annotations.Nullable;

/** Gives one replay the lines of a recording that is known to be valid. */
interface LineSource extends AutoCloseable {
  Line opening();

  /** Returns the next line after the opening, or null at the end. */
  @Nullable Line next();

  @Override
  void close();
}
