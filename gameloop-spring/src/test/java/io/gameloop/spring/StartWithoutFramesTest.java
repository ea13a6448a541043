package io.gameloop.spring;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameState;
import io.gameloop.IGameInitListener;
import io.gameloop.Transition;
import io.gameloop.coroutine.Routine;
import io.gameloop.engine.EngineContext;
import io.gameloop.engine.IGamePlugin;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.swing.SwingAdapter;
import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.ApplicationContext;

/** A refresh that hangs ignores interrupts, so these tests time out from another thread. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StartWithoutFramesTest {
  @RegisterExtension final Contexts contexts = new Contexts();

  static class Intro implements IGameInitListener {
    @Override
    public void onInit(Transition transition) {
      transition.waitFor(Routine.frames(3));
    }
  }

  @Test
  void manualGameFinishesItsStartInTheCallersFrames() {
    var game = contexts.game(Intro.class, Witness.class);
    GameLoop loop = game.getBean(GameLoop.class);
    assertThat(loop.getFrameIndex()).isZero();
    assertThat(contexts.warnings).singleElement().asString().contains("Intro.onInit", "frames");

    loop.step(4);

    assertThat(loop.getState()).isEqualTo(GameState.PLAY);
    assertThat(contexts.journal.take()).containsExactly("Witness start");
    game.close();
  }

  @Test
  void levelOfAManualGameFinishesItsStartInTheCallersFrames() {
    try (var game = contexts.game()) {
      var level = GameContexts.level(game, Intro.class);

      game.getBean(GameLoop.class).step(4);

      assertThat(startOf(level)).isCompleted();
    }
  }

  @Test
  void levelOfAGameThatWasSwitchedToManualDoesNotWaitForFrames() {
    try (var game = contexts.threaded(context -> {})) {
      GameLoop loop = game.getBean(GameLoop.class);
      loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
      CompletableFuture.runAsync(() -> loop.step(1)).join();
      var level = GameContexts.level(game, Intro.class);

      loop.step(4);

      assertThat(startOf(level)).isCompleted();
    }
  }

  @Test
  void refreshOnSwingsEventThreadGivesTheThreadBack() throws Exception {
    ApplicationContext game =
        CompletableFuture.supplyAsync(
                () -> gameOn(SwingAdapter.hz(100), Intro.class), EventQueue::invokeLater)
            .get(20, SECONDS);

    startOf(game).get();

    assertThat(game.getBean(GameLoop.class).getState()).isEqualTo(GameState.PLAY);
  }

  @Test
  void hostThatBeginsAfterTheRefreshStartsTheGame() {
    AtomicReference<FrameTarget> connected = new AtomicReference<>();
    ApplicationContext game = gameOn(lateHost(connected), Witness.class);
    assertThat(contexts.journal.take()).isEmpty();

    connected.get().frame(1);

    assertThat(startOf(game)).isCompleted();
    connected.get().close();
  }

  static class BrokenPlugin implements IGamePlugin {
    @Override
    public String name() {
      return "audio";
    }

    @Override
    public void install(EngineContext context, Transition transition) {
      throw new IllegalStateException("no sound card");
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {BrokenPlugin.class, BrokenSystem.class})
  void startThatFailsAfterTheRefreshClosesTheLoopAndIsLogged(Class<?> broken) {
    AtomicReference<FrameTarget> connected = new AtomicReference<>();
    ApplicationContext game = gameOn(lateHost(connected), broken);

    connected.get().frame(1);

    assertThat(startOf(game)).isCompletedExceptionally();
    assertThat(game.getBean(GameLoop.class).getState()).isEqualTo(GameState.DESTROYED);
    assertThat(contexts.errors).isNotEmpty();
    assertThat(contexts.errors)
        .allSatisfy(error -> assertThat(error).hasStackTraceContaining("no sound card"));
  }

  static class BrokenSystem implements IGameInitListener {
    @Override
    public void onInit(Transition transition) {
      throw new IllegalStateException("no sound card");
    }
  }

  static class FailingDownload implements IGameInitListener {
    @Override
    public void onInit(Transition transition) {
      transition.waitFor(
          CompletableFuture.runAsync(
              () -> {
                throw new IllegalStateException("no map");
              },
              CompletableFuture.delayedExecutor(20, MILLISECONDS)));
    }
  }

  @Test
  void manualRefreshStillWaitsForWorkOnOtherThreads() {
    assertThatThrownBy(() -> contexts.game(FailingDownload.class)).hasRootCauseMessage("no map");
  }

  /** Returns an adapter that leaves the frames to the test. */
  private static IUpdateAdapter lateHost(AtomicReference<FrameTarget> connected) {
    return target -> {
      connected.set(target);
      return () -> {};
    };
  }

  private ApplicationContext gameOn(IUpdateAdapter adapter, Class<?> system) {
    return contexts.threaded(
        context -> context.registerBean(IUpdateAdapter.class, () -> adapter), system);
  }

  private static CompletableFuture<Void> startOf(ApplicationContext context) {
    return context.getBean(GameLoopStarter.class).startAsync();
  }
}
