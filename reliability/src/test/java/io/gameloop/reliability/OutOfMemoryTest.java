package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameTickable;
import io.gameloop.IUpdateable;
import io.gameloop.host.LoopPool;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The heap really is full in these, and stays so for as long as the system is in the loop. */
class OutOfMemoryTest {
  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseSerialGC", "-XX:+UseG1GC"})
  void systemThatFillsTheHeapDestroysItsLoopAlone(String collector) throws Exception {
    try (ChildJvm jvm = new ChildJvm(OnAPool.class, List.of("-Xmx32m", collector))) {
      assertThat(jvm.exitCode()).as(jvm.err()).isZero();
      assertThat(jvm.out())
          .contains(
              "reported: tick java.lang.OutOfMemoryError",
              "destroyed by: java.lang.OutOfMemoryError",
              "bystander: init start stop destroy",
              "neighbour: PLAY");
      assertThat(jvm.err()).contains("Hoarder in channel \"Default\" failed in tick");
    }
  }

  @Test
  void errorLeavesAFrameDrivenByHandAndTheLoopWorksOn() throws Exception {
    try (ChildJvm jvm = new ChildJvm(ByHand.class, List.of("-Xmx32m", "-XX:+UseSerialGC"))) {
      assertThat(jvm.exitCode()).as(jvm.err()).isZero();
      assertThat(jvm.out()).contains("left the frame", "ticks afterwards: 3");
    }
  }

  private static final class Hoarder implements IGameTickable {
    private Object[] hoard;

    @Override
    public void tick(float deltaTime) {
      while (true) {
        hoard = new Object[] {hoard};
      }
    }
  }

  static final class OnAPool {
    public static void main(String[] args) throws InterruptedException {
      try (LoopPool pool = new LoopPool(1)) {
        GameLoop neighbour = new GameLoop();
        Witness witness = new Witness();
        neighbour.add((IUpdateable) () -> {});
        neighbour.setUpdateAdapter(pool.hz(100));
        neighbour.startAsync().join();

        GameLoop loop = new GameLoop();
        Witness bystander = new Witness();
        CountDownLatch destroyed = new CountDownLatch(1);
        loop.add(bystander);
        loop.onError(e -> System.out.println("reported: " + e.callback() + " " + e.cause()));
        loop.whenDestroyed()
            .whenComplete((unused, failure) -> System.out.println("destroyed by: " + failure))
            .whenComplete((unused, failure) -> destroyed.countDown());
        loop.once(Duration.ofMillis(200), () -> loop.add(new Hoarder()));
        loop.setUpdateAdapter(pool.hz(100));
        loop.startAsync();
        destroyed.await();

        neighbour.add(witness);
        witness.awaitMoreTicks();
        System.out.println("bystander: " + bystander.heard());
        System.out.println("neighbour: " + neighbour.getState());
      }
    }
  }

  static final class ByHand {
    public static void main(String[] args) {
      try (GameLoop loop = new GameLoop()) {
        Hoarder hoarder = new Hoarder();
        Witness bystander = new Witness();
        loop.add(hoarder);
        loop.add(bystander);
        loop.startAsync();
        try {
          loop.step(1);
        } catch (OutOfMemoryError expected) {
          hoarder.hoard = null;
          System.out.println("left the frame");
        }
        loop.remove(hoarder);
        loop.step(3);
        System.out.println("ticks afterwards: " + bystander.ticks());
      }
    }
  }
}
