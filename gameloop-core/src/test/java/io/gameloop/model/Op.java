package io.gameloop.model;

/**
 * One operation of a random program.
 *
 * @param site where it is performed
 * @param dice the source of its arguments
 */
record Op(Site site, Call call, int dice) {
  /** Between frames, or in a later callback of some kind. */
  enum Site {
    OUTSIDE,
    TICK,
    LISTENER,
    ALARM,
    TASK
  }

  /** What an operation does, and how often programs do it. */
  enum Call {
    FRAME(60),
    DRAIN(4),
    SETTLE(6),
    TRANSITION(40),
    CANCEL_TRANSITION(8),
    ADD(24),
    REMOVE(8),
    ENABLE_ELEMENT(4),
    OPEN_SCOPE(6),
    ENABLE_SCOPE(6),
    CLOSE_SCOPE(3),
    WHEN_READY(3),
    SCHEDULE(16),
    PAUSE_COROUTINE(6),
    CANCEL_ALARM(4),
    CANCEL_ALL(1),
    TUNE_CHANNELS(8),
    QUEUE(10),
    SUBSCRIBE(3),
    INSPECT(2),
    BE_SLOW(24),
    END_WORK(18),
    FAIL(8),
    CLOSE(1);

    final int weight;

    Call(int weight) {
      this.weight = weight;
    }
  }
}
