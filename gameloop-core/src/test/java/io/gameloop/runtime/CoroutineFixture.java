package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;

import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import org.junit.jupiter.api.BeforeEach;

/** A playing loop, and routines that write the frame on which they ran. */
abstract class CoroutineFixture extends LoopFixture {
  @BeforeEach
  final void playFirst() {
    play();
  }

  /** Writes {@code name@frame}. */
  final void stamp(String name) {
    journal.add(name + "@" + loop.getFrameIndex());
  }

  final Routine mark(String name) {
    return action(() -> stamp(name));
  }

  final Routine after(long millis, String name) {
    return sequence(delay(ofMillis(millis)), mark(name));
  }

  static Routine forever() {
    return delay(ofDays(1));
  }

  final CoroutineHandle start(Routine... steps) {
    return loop.startCoroutine(sequence(steps));
  }
}
