package io.gameloop.spring;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameLoopException;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.Lifecycle;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.context.event.SimpleApplicationEventMulticaster;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.util.ClassUtils;

class LifecycleTest {
  @RegisterExtension final Contexts contexts = new Contexts();

  static class Phased implements SmartLifecycle {
    @Inject Journal journal;
    private volatile boolean running;

    @Override
    public void start() {
      running = true;
      journal.add("lifecycle started");
    }

    @Override
    public void stop() {
      running = false;
      journal.add("lifecycle stopped");
    }

    @Override
    public boolean isRunning() {
      return running;
    }
  }

  static class Listeners {
    @Inject Journal journal;

    @EventListener(ContextRefreshedEvent.class)
    void refreshed() {
      journal.add("refreshed");
    }

    @EventListener(ContextClosedEvent.class)
    void closed() {
      journal.add("closed");
    }
  }

  @Test
  void gameStartsAfterAllElseAndEndsBeforeAllElse() {
    contexts.game(Witness.class, Phased.class, Listeners.class).close();

    assertThat(contexts.journal.take())
        .containsExactly(
            "lifecycle started",
            "refreshed",
            "Witness start",
            "Witness stop",
            "Witness destroy",
            "closed",
            "lifecycle stopped",
            "Witness disposed");
  }

  static class FirstTick implements IGameTickable {
    final CountDownLatch ticked = new CountDownLatch(1);
    volatile Thread thread;

    @Override
    public void tick(float deltaTime) {
      thread = Thread.currentThread();
      ticked.countDown();
    }
  }

  static class SlowToStart extends Phased {
    @Inject FirstTick system;
    @Inject GameLoop loop;

    @Override
    public void start() {
      // Even a channel that needs no started game must not tick yet.
      loop.setChannelTickWhenPaused(GameLoopChannels.DEFAULT, true);
      try {
        journal.add("ticked early: " + system.ticked.await(300, TimeUnit.MILLISECONDS));
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
    }
  }

  @Test
  void nothingTicksWhileAnotherLifecycleBeanIsStarting() throws InterruptedException {
    var game = contexts.threaded(context -> {}, FirstTick.class, SlowToStart.class);

    assertThat(contexts.journal.take()).containsExactly("ticked early: false");
    assertThat(game.getBean(FirstTick.class).ticked.await(30, SECONDS)).isTrue();
  }

  static class First extends Witness {}

  static class Second extends Witness {
    @Override
    public void onStopGame(Transition transition) {
      super.onStopGame(transition);
      throw new IllegalStateException("cannot save");
    }
  }

  static class Third extends Witness {}

  @Test
  void failingStopIsReportedOnceAndHoldsUpNoOne() {
    // A close that waited for this timeout would run into the test's own.
    GameLoopConfig patient = contexts.config.withCloseTimeout(Duration.ofDays(1));
    var game =
        contexts.threaded(
            context ->
                context.registerBean(
                    "patient", GameLoopConfig.class, () -> patient, bean -> bean.setPrimary(true)),
            First.class,
            Second.class,
            Third.class);
    contexts.journal.take();

    game.close();

    assertThat(contexts.journal.take())
        .startsWith(
            "Third stop",
            "Second stop",
            "First stop",
            "Third destroy",
            "Second destroy",
            "First destroy");
    assertThat(contexts.errors)
        .singleElement()
        .extracting(Throwable::getMessage)
        .isEqualTo("cannot save");
  }

  static class Unstartable implements IGameStartedListener {
    static final RuntimeException CAUSE = new IllegalStateException("no map");
    static volatile Thread thread;

    @Override
    public void onStartGame(Transition transition) {
      thread = Thread.currentThread();
      throw CAUSE;
    }
  }

  @Test
  void failedStartFailsTheRefreshAndLeavesNoThread() throws InterruptedException {
    assertThatThrownBy(() -> contexts.threaded(context -> {}, First.class, Unstartable.class))
        .isInstanceOf(GameLoopException.class)
        .cause()
        .isSameAs(Unstartable.CAUSE);

    assertThat(contexts.journal.take())
        .containsExactly("First start", "First stop", "First destroy", "First disposed");
    Unstartable.thread.join(30_000);
    assertThat(Unstartable.thread.isAlive()).isFalse();
  }

  @Test
  void failedStartIsNotLostToAnAsynchronousMulticaster() {
    SimpleApplicationEventMulticaster multicaster = new SimpleApplicationEventMulticaster();
    multicaster.setTaskExecutor(task -> new Thread(task).start());

    assertThatThrownBy(
            () ->
                contexts.game(
                    context ->
                        context
                            .getBeanFactory()
                            .registerSingleton("applicationEventMulticaster", multicaster),
                    Unstartable.class))
        .cause()
        .isSameAs(Unstartable.CAUSE);
  }

  static class Unbuildable {
    Unbuildable(Witness system, GameLoop loop) {
      loop.add(system);
      throw new IllegalStateException("no database");
    }
  }

  @Test
  void refreshThatFailsBeforeTheStartStillDestroysTheLoopFirst() {
    assertThat(contexts.failureOf(Witness.class, Unbuildable.class))
        .hasRootCauseMessage("no database");

    assertThat(contexts.journal.take()).containsExactly("Witness destroy", "Witness disposed");
  }

  static class Database implements DisposableBean {
    @Inject Journal journal;

    @Override
    public void destroy() {
      journal.add("Database disposed");
    }
  }

  @Test
  void refreshThatFailsAfterTheStartEndsTheGameBeforeAnyBean() {
    var parent = contexts.plain(context -> {});
    parent.addApplicationListener(
        event -> {
          if (event instanceof ContextRefreshedEvent) {
            throw new IllegalStateException("too late");
          }
        });

    assertThatThrownBy(
            () ->
                contexts.child(parent, GameLoopConfiguration.class, Witness.class, Database.class))
        .hasMessage("too late");

    assertThat(contexts.journal.take())
        .startsWith("Witness start", "Witness stop", "Witness destroy")
        .contains("Database disposed");
  }

  @Test
  void stoppingTheContextEndsTheGameForGood() {
    var game = contexts.game(Witness.class, Phased.class);
    contexts.journal.take();

    game.stop();

    assertThat(contexts.journal.take())
        .containsExactly("Witness stop", "Witness destroy", "lifecycle stopped");
    assertThatThrownBy(game::start).rootCause().hasMessageContaining("cannot start again");
  }

  @Test
  void startingARunningContextChangesNothing() {
    var game = contexts.game(Witness.class);

    game.start();

    assertThat(contexts.journal.take()).containsExactly("Witness start");
  }

  @Test
  void pausingTheContextLeavesTheGameRunning() throws ReflectiveOperationException {
    var game = contexts.game(Ticker.class, Phased.class);

    pause(game);
    ConfigurableApplicationContext.class.getMethod("restart").invoke(game);

    assertThat(contexts.journal.take()).contains("lifecycle stopped");
    assertThat(contexts.frame(game)).containsExactly("Ticker");
  }

  static class FailsAfterOpeningAGame {
    @Inject ConfigurableApplicationContext context;

    @EventListener
    void refreshed(ContextRefreshedEvent event) {
      if (event.getApplicationContext().equals(context)) {
        var child = new AnnotationConfigApplicationContext();
        child.setParent(context);
        child.register(GameLoopConfiguration.class, Witness.class);
        child.refresh();
        throw new IllegalStateException("no lobby");
      }
    }
  }

  @Test
  void refreshThatFailsInAListenerEndsItsGamesBeforeOtherBeansStop() {
    assertThat(contexts.failureOf(Phased.class, FailsAfterOpeningAGame.class))
        .hasMessage("no lobby");

    // Spring 7 goes on to stop the other bean, and Spring 6.2 does not.
    assertThat(contexts.journal.take())
        .startsWith("lifecycle started", "Witness start", "Witness stop", "Witness destroy");
  }

  static class Plain implements Lifecycle {
    private volatile boolean running;

    @Override
    public void start() {
      running = true;
    }

    @Override
    public void stop() {
      running = false;
    }

    @Override
    public boolean isRunning() {
      return running;
    }
  }

  static class OnDemand extends Phased {
    @Inject Plain plain;

    @Override
    public boolean isAutoStartup() {
      return false;
    }
  }

  @Test
  void plainLifecycleBeanStartsOnlyWhenTheContextIsToldToStart() {
    var game = contexts.game(Plain.class, OnDemand.class);
    Plain plain = game.getBean(Plain.class);
    assertThat(plain.isRunning()).isFalse();

    game.start();

    assertThat(plain.isRunning()).isTrue();
  }

  @Test
  void plainLifecycleBeanOfALevelIsNotStartedByItsRefresh() {
    var level = GameContexts.level(contexts.game(), Plain.class);

    assertThat(level.getBean(Plain.class).isRunning()).isFalse();
  }

  @Test
  void plainLifecycleBeanIsNotStartedByARestart() throws ReflectiveOperationException {
    var game = contexts.game(Plain.class);
    pause(game);

    ConfigurableApplicationContext.class.getMethod("restart").invoke(game);

    assertThat(game.getBean(Plain.class).isRunning()).isFalse();
  }

  static class Saver implements IGameStoppedListener {
    @Inject Journal journal;
    @Inject ThreadPoolTaskExecutor executor;

    @Override
    public void onStopGame(Transition transition) {
      transition.waitFor(executor.submitCompletable(() -> journal.add("saved")));
    }
  }

  @Test
  void closingAPausedContextLetsTheGameSaveOnItsExecutor() throws ReflectiveOperationException {
    var game = contexts.threaded(context -> {}, ThreadPoolTaskExecutor.class, Saver.class);
    pause(game);

    game.close();

    assertThat(contexts.warnings).isEmpty();
    assertThat(contexts.journal.take()).containsExactly("saved");
  }

  @Test
  void closingAStoppedContextLetsItsChildsGameSaveOnItsExecutor() {
    var server = contexts.plain(context -> {}, ThreadPoolTaskExecutor.class);
    contexts.child(server, GameLoopConfiguration.class, Saver.class);
    server.stop();

    server.close();

    assertThat(contexts.warnings).isEmpty();
    assertThat(contexts.journal.take()).containsExactly("saved");
  }

  private static void pause(ConfigurableApplicationContext context)
      throws ReflectiveOperationException {
    assumeTrue(
        ClassUtils.hasMethod(ConfigurableApplicationContext.class, "pause"), "needs Spring 7");
    ConfigurableApplicationContext.class.getMethod("pause").invoke(context);
  }

  @Test
  void closingTheLoopLeavesTheApplicationsContextOpen() {
    var game = contexts.game(Witness.class);

    game.getBean(GameLoop.class).close();

    assertThat(game.isActive()).isTrue();
    assertThat(contexts.journal.take()).endsWith("Witness destroy");
  }

  @Test
  void contextClosedFromACallbackWarnsOnceAndDoesNotHang() throws Exception {
    var game = contexts.threaded(context -> {}, Witness.class);
    GameLoop loop = game.getBean(GameLoop.class);

    loop.execute(game::close);

    loop.whenDestroyed().get(30, SECONDS);
    assertThat(contexts.warnings).singleElement().asString().contains("callback");
    assertThat(contexts.journal.take())
        .containsOnlyOnce("Witness stop", "Witness destroy", "Witness disposed");
  }

  static class Impatient {
    Impatient(GameLoopStarter starter) {
      starter.start();
    }
  }

  @Test
  void starterStartedByABeanIsRefused() {
    assertThat(contexts.failureOf(Impatient.class))
        .rootCause()
        .hasMessageContaining("Remove that call");
  }
}
