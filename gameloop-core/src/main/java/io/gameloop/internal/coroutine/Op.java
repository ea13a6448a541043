package io.gameloop.internal.coroutine;

/** What a routine does. The names are those of the private {@code Routine.Kind}. */
enum Op {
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
