package io.gameloop.internal.routine;

/** The kinds of {@link Instruction}, one for each factory and modifier of a routine. */
public enum Op {
  ACTION,
  DELAY,
  FRAMES,
  FIXED_STEPS,
  UNTIL,
  FUTURE,
  JOIN,
  SEQUENCE,
  ALL,
  RACE,
  DEFER,
  GENERATOR,
  SCRIPT,
  REPEAT,
  REPEAT_WHILE,
  FINALLY
}
