package io.gameloop.internal.thread;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class LoopQueueTest {
  private static final String OUTSIDE = "from outside";
  private final LoopQueue queue = new LoopQueue(2, () -> {});

  private List<Object> takeAll() {
    List<Object> items = new ArrayList<>();
    while (queue.hasItemBefore(queue.end())) {
      items.add(queue.take());
    }
    items.removeIf(Runnable.class::isInstance); // These stand in for items that were taken early.
    return items;
  }

  @Test
  void aMillionCallsFitAndTakingOneMakesRoom() {
    int accepted = 0;
    while (accepted < 2_000_000 && queue.offer(LoopQueue.Kind.CALL, OUTSIDE, "call")) {
      accepted++;
    }
    assertThat(accepted).isEqualTo(1 << 20);
    assertThat(queue.offer(LoopQueue.Kind.TASK, OUTSIDE, "task")).isTrue();
    assertThat(queue.offer(LoopQueue.Kind.SIGNAL, OUTSIDE, "signal")).isTrue();
    queue.take();
    assertThat(queue.offer(LoopQueue.Kind.CALL, OUTSIDE, "last")).isTrue();
    assertThat(takeAll()).hasSize(accepted + 2).endsWith("task", "signal", "last");
    assertThat(queue.depth()).isZero();
  }

  @Test
  void taskFromOutsideCanBeTakenAheadOfItsTurnButOnlyOnce() {
    queue.offer(LoopQueue.Kind.TASK, null, "own");
    queue.offer(LoopQueue.Kind.COMMAND, OUTSIDE, "command");
    queue.offer(LoopQueue.Kind.CALL, OUTSIDE, "call");
    queue.offer(LoopQueue.Kind.SIGNAL, OUTSIDE, "signal");
    assertThat(queue.takeOutsideTask()).isEqualTo("call");
    assertThat(queue.takeOutsideTask()).isEqualTo("signal");
    assertThat(queue.takeOutsideTask()).isNull();
    assertThat(queue.depth()).isEqualTo(2);
    assertThat(takeAll()).containsExactly("own", "command");
  }
}
