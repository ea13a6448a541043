package io.gameloop.spring;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import io.gameloop.GameState;
import io.gameloop.IGameManager;
import io.gameloop.Transition;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.libgdx.GdxAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.spring.LifecycleTest.FirstTick;
import io.gameloop.spring.StartWithoutFramesTest.Intro;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;

/** Runs a context's game on libGDX's headless backend. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LibGdxTest {
  @RegisterExtension final Contexts contexts = new Contexts();

  static class Desktop {
    @Bean
    GdxAdapter adapter(IGameManager game) {
      return new GdxAdapter(game).failFast();
    }
  }

  static class Sprites extends Witness {
    @Override
    void note(String event) {
      journal.add(event + " on " + Thread.currentThread().getName());
    }

    @Override
    public void destroy() {}
  }

  @AfterEach
  void forgetTheApplication() {
    Gdx.app = null;
  }

  @Test
  void gameStartsAndEndsOnTheRenderThreadOfAnApplicationLaunchedAfterTheRefresh()
      throws InterruptedException {
    var context =
        contexts.threaded(unused -> {}, Desktop.class, Sprites.class, Intro.class, FirstTick.class);
    assertThat(contexts.journal.take()).isEmpty();

    new HeadlessApplication(context.getBean(GdxAdapter.class));
    exitAfterATick(context);

    assertThat(contexts.journal.take())
        .containsExactly(
            "start on HeadlessApplication",
            "stop on HeadlessApplication",
            "destroy on HeadlessApplication");
    assertThat(contexts.warnings).isEmpty();
  }

  @Test
  void bootUsesTheAdapterBean() {
    new ApplicationContextRunner()
        .withConfiguration(AutoConfigurations.of(GameLoopAutoConfiguration.class))
        .withUserConfiguration(Desktop.class, FirstTick.class)
        .run(
            context -> {
              new HeadlessApplication(context.getBean(GdxAdapter.class));
              exitAfterATick(context);

              assertThat(context.getBean(GameLoop.class).getState()).isEqualTo(GameState.DESTROYED);
            });
  }

  @Test
  void levelOpenedBeforeTheLaunchStartsWithTheGame() throws InterruptedException {
    var context = contexts.threaded(unused -> {}, Desktop.class);
    var level = GameContexts.level(context, FirstTick.class);

    new HeadlessApplication(context.getBean(GdxAdapter.class));
    exitAfterATick(level);

    assertThat(level.isActive()).isFalse();
    assertThat(contexts.warnings).isEmpty();
  }

  static class Launcher {
    @Bean
    HeadlessApplication application(GdxAdapter adapter) {
      return new HeadlessApplication(adapter);
    }
  }

  @Test
  void refreshWaitsForAnApplicationThatIsABean() throws InterruptedException {
    var context =
        contexts.threaded(
            unused -> {}, Desktop.class, Launcher.class, Intro.class, FirstTick.class);

    assertThat(context.getBean(GameLoop.class).getState()).isEqualTo(GameState.PLAY);
    exitAfterATick(context);
  }

  @Test
  void contextThatIsRefreshedInCreateGivesTheRenderThreadBackAtOnce() throws Exception {
    var context = contexts.closing(new AnnotationConfigApplicationContext());
    context.registerBean(GameLoopConfig.class, () -> contexts.config);
    context.register(GameLoopConfiguration.class, Intro.class, FirstTick.class);
    var refreshed = new CountDownLatch(1);

    GdxAdapter host =
        new GdxAdapter(
            adapter -> {
              context.registerBean(IUpdateAdapter.class, () -> adapter);
              context.refresh();
              refreshed.countDown();
              return context.getBean(GameLoopStarter.class);
            });
    new HeadlessApplication(host.failFast());
    refreshed.await();
    exitAfterATick(context);

    assertThat(context.getBean(GameLoop.class).getState()).isEqualTo(GameState.DESTROYED);
    assertThat(contexts.warnings).isEmpty();
  }

  static class NeedsOpenGl extends Witness {
    @Override
    public void onStartGame(Transition transition) {
      throw new AssertionError("started with no application");
    }
  }

  @Test
  void contextWhoseApplicationIsNeverLaunchedClosesWithoutStartingOrWaiting() {
    // A close that waited for this timeout would run into the test's own.
    var patient = contexts.config.withCloseTimeout(Duration.ofDays(1));
    var context =
        contexts.threaded(
            unrefreshed ->
                unrefreshed.registerBean(
                    "patient", GameLoopConfig.class, () -> patient, bean -> bean.setPrimary(true)),
            Desktop.class,
            NeedsOpenGl.class);
    GameLoop loop = context.getBean(GameLoop.class);

    context.close();

    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
    assertThat(contexts.journal.take()).containsExactly("NeedsOpenGl disposed");
    assertThat(contexts.errors).isEmpty();
  }

  private static void exitAfterATick(ApplicationContext context) throws InterruptedException {
    FirstTick system = context.getBean(FirstTick.class);
    system.ticked.await();
    Gdx.app.exit();
    system.thread.join();
  }
}
