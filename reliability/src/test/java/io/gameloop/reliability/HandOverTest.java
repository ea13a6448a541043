package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GamePhase;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The loop thread changes while calls keep coming. */
class HandOverTest extends RaceFixture {
  @Test
  void callInPlaceDoesNotOvertakeOneQueuedUnderTheLastAdapter() {
    try (GameLoop loop = loopOn(Host.NO_FRAMES)) {
      Witness witness = new Witness();
      loop.setUpdateAdapter(target -> () -> {});
      loop.add(witness);
      loop.setUpdateAdapter(IUpdateAdapter.MANUAL);

      loop.remove(witness);
      loop.drain();

      assertThat(loop.contains(witness)).isFalse();
    }
  }

  @Test
  void hostThreadDoesNotOvertakeWhatItQueuedBeforeItBecameThat() throws Exception {
    try (GameLoop loop = loopOn(Host.NO_FRAMES)) {
      List<String> order = new ArrayList<>();
      loop.drain();

      EventQueue.invokeAndWait(
          () -> {
            loop.call(() -> order.add("first"));
            loop.setUpdateAdapter(Host.SWING.adapter(pool));
            loop.call(() -> order.add("second"));
          });

      assertThat(loop.call(() -> List.copyOf(order)).join()).containsExactly("first", "second");
    }
  }

  @Test
  void callsKeepTheirOrderAndNeverOverlapWhileAdaptersComeAndGo() {
    Host[] hosts = Host.values();
    for (int round = 0; round < Race.rounds(100); round++) {
      Random random = new Random(round);
      GameLoop loop = loopOn(Host.NO_FRAMES);
      AtomicInteger inside = new AtomicInteger();
      Runnable alone =
          () -> {
            assertThat(inside.incrementAndGet()).as("threads in the loop").isOne();
            LockSupport.parkNanos(1);
            inside.decrementAndGet();
          };
      List<Integer> ran = new ArrayList<>();
      loop.hook(GamePhase.TICK, "alone", alone);
      loop.onSubStateChanged(number -> ran.add(Integer.valueOf(number)));
      loop.onSubStateChanged(number -> alone.run());

      race.run(
          () -> {
            for (int i = 0; i < 6; i++) {
              loop.setUpdateAdapter(hosts[random.nextInt(hosts.length)].adapter(pool));
              LockSupport.parkNanos(50_000);
            }
          },
          () -> {
            for (int i = 0; i < 20; i++) {
              loop.setSubState(Integer.toString(i));
              LockSupport.parkNanos(1);
            }
          });
      loop.close();

      assertThat(ran).isEqualTo(IntStream.range(0, 20).boxed().toList());
    }
  }

  @Test
  void beforeTheFirstFrameThreadsTakeTurns() {
    for (int round = 0; round < Race.rounds(50); round++) {
      try (GameLoop loop = loopOn(Host.NO_FRAMES)) {
        int[] unguarded = new int[1];
        Runnable build =
            () -> {
              for (int i = 0; i < 50; i++) {
                Witness witness = new Witness();
                assertThat(loop.add(witness).isRegistered()).isTrue();
                loop.call(() -> unguarded[0]++);
              }
            };

        race.run(build, build, build);

        assertThat(unguarded[0]).isEqualTo(150);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void lastOfAddAndRemoveWins(Host host) {
    try (GameLoop loop = loopOn(host)) {
      loop.startAsync().join();
      for (int round = 0; round < Race.rounds(200); round++) {
        Witness witness = new Witness();
        for (int i = 0; i < 3; i++) {
          ElementHandle handle = loop.add(witness);
          LockSupport.parkNanos(round % 3);
          if ((round >> i) % 2 == 0) {
            loop.remove(handle);
          } else {
            loop.remove(witness);
          }
        }
        ElementHandle last = loop.add(witness);

        assertThat(loop.call(last::isRegistered).join()).isTrue();
        loop.remove(witness);
        assertThat(loop.call(last::isRegistered).join()).isFalse();
      }
    }
  }
}
