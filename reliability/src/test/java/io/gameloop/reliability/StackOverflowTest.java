package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each runs in a fresh JVM, where the overflow may strike while a class is being initialized. */
class StackOverflowTest {
  @ParameterizedTest
  @EnumSource
  void overflowIsReportedAndTheLoopWorksOn(Recursion recursion) throws Exception {
    try (ChildJvm jvm = new ChildJvm(Recursion.class, List.of("-Xss400k"), recursion)) {
      assertThat(jvm.exitCode()).as(jvm.err()).isZero();
      assertThat(jvm.out())
          .contains("reported: java.lang.StackOverflowError", "ticks: 3", "scheduled: 0")
          .contains("heard: init start stop destroy");
      assertThat(jvm.err())
          .as("the log still works")
          .contains("a later failure")
          .doesNotContain("the logger threw java.lang.NoClassDefFoundError");
    }
  }

  enum Recursion {
    IN_A_TICK,
    IN_A_SCRIPT,
    THROUGH_CALL,
    THROUGH_START_COROUTINE;

    public static void main(String[] args) {
      Witness bystander = new Witness();
      try (GameLoop loop = new GameLoop()) {
        List<Throwable> reported = new ArrayList<>();
        loop.onError(error -> reported.add(error.cause()));
        Witness culprit = new Witness();
        loop.add(culprit.on("tick", () -> valueOf(args[0]).recurse(loop)));
        loop.add(bystander);
        loop.startAsync();
        loop.step(1);
        culprit.on("tick", () -> {});
        loop.execute(
            () -> {
              throw new IllegalStateException("a later failure");
            });
        loop.step(2);
        reported.forEach(cause -> System.out.println("reported: " + rootOf(cause)));
        System.out.println("ticks: " + bystander.ticks());
        System.out.println("scheduled: " + loop.getScheduledCount());
      }
      System.out.println("heard: " + bystander.heard());
    }

    private void recurse(GameLoop loop) {
      switch (this) {
        case IN_A_TICK -> recurse(loop);
        case IN_A_SCRIPT -> loop.startCoroutine(Routine.script(co -> IN_A_TICK.recurse(loop)));
        case THROUGH_CALL -> loop.call(Executors.callable(() -> recurse(loop))).join();
        case THROUGH_START_COROUTINE -> loop.startCoroutine(Routine.action(() -> recurse(loop)));
      }
    }

    private static Throwable rootOf(Throwable failure) {
      return failure.getCause() == null ? failure : rootOf(failure.getCause());
    }
  }
}
