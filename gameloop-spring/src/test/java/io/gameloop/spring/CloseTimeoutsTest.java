package io.gameloop.spring;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameClosingListener;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameLoopLogger;
import io.gameloop.IGameStoppedListener;
import io.gameloop.Transition;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoopConfig;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.context.LifecycleAutoConfiguration;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.ConfigurableApplicationContext;

/** A context's close waits for both close timeouts, however short Spring's own timeout is. */
class CloseTimeoutsTest {
  private static final Duration TIMEOUT = Duration.ofMillis(700);

  @RegisterExtension final Contexts contexts = new Contexts();

  private final ApplicationContextRunner boot =
      new ApplicationContextRunner()
          .withConfiguration(
              AutoConfigurations.of(
                  GameLoopAutoConfiguration.class, LifecycleAutoConfiguration.class))
          .withBean(IGameLoopLogger.class, () -> contexts::log)
          .withBean(Journal.class, () -> contexts.journal)
          .withBean(Database.class)
          .withPropertyValues(
              "gameloop.close-timeout=" + TIMEOUT,
              "spring.lifecycle.timeout-per-shutdown-phase=10ms");

  static class NeverDone
      implements IGameClosingListener, IGameStoppedListener, IGameDestroyListener {
    @Inject Journal journal;

    @Override
    public void onClosing(Transition transition) {
      journal.add("closing");
      transition.waitFor(new CompletableFuture<>());
    }

    @Override
    public void onStopGame(Transition transition) {
      journal.add("stop");
      transition.waitFor(new CompletableFuture<>());
    }

    @Override
    public void onDestroy() {
      journal.add("destroy");
    }
  }

  static class Database implements DisposableBean {
    @Inject Journal journal;

    @Override
    public void destroy() {
      journal.add("database closed");
    }
  }

  @Test
  void gameGetsBothTimeouts() {
    boot.withBean(NeverDone.class).run(this::assertCloseWaitsForBoth);
  }

  @Test
  void roomGetsBothTimeouts() {
    boot.withPropertyValues("gameloop.enabled=false")
        .run(
            context -> {
              try (GameRooms rooms =
                  new GameRooms(
                      FixedRateAdapter.hz(60),
                      1,
                      context.getBean(GameLoopConfig.class),
                      GameContexts.rooms(context.getSourceApplicationContext(), NeverDone.class))) {
                rooms.open("a");
                assertCloseWaitsForBoth(context);
              }
            });
  }

  private void assertCloseWaitsForBoth(ConfigurableApplicationContext context) {
    long begun = System.nanoTime();

    context.close();

    assertThat(Duration.ofNanos(System.nanoTime() - begun))
        .isGreaterThanOrEqualTo(TIMEOUT.multipliedBy(2));
    assertThat(contexts.journal.take())
        .containsExactly("closing", "stop", "destroy", "database closed");
    assertThat(contexts.warnings)
        .satisfiesExactly(
            first -> assertThat(first).contains("NeverDone.onClosing"),
            second -> assertThat(second).contains("NeverDone.onStopGame"));
  }
}
