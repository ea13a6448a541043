package io.gameloop.inject;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.gameloop.GameLoopPriority;
import io.gameloop.GameScope;
import io.gameloop.GameSystem;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameTickable;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GameLoopElementTest {
  @AutoClose private final GameLoop loop = new GameLoop();
  private final List<Ball> ticked = new ArrayList<>();

  @BeforeEach
  void start() {
    loop.startAsync().join();
  }

  @Test
  void registersOnceAndUnregistersOnce() {
    Ball ball = new Ball(loop);
    assertThat(ball.isRegistered()).isFalse();

    assertThat(ball.tryRegister()).isTrue();
    assertThat(ball.tryRegister()).isTrue();
    assertThat(nextFrame()).containsExactly(ball);

    assertThat(ball.tryUnregister()).isTrue();
    assertThat(ball.tryUnregister()).isFalse();
    assertThat(ball.isRegistered()).isFalse();
    assertThat(nextFrame()).isEmpty();

    assertThat(ball.tryRegister()).isTrue();
    assertThat(nextFrame()).containsExactly(ball);
  }

  @Test
  void configureWinsOverTheAnnotationOnlyForWhatItSets() {
    Ball annotated = new Ball(loop);
    Ball inGameplay = new Ball(loop);
    Ball critical = new Ball(loop);
    inGameplay.configure(GAMEPLAY);
    critical.configure(GAMEPLAY, GameLoopPriority.CRITICAL);
    List.of(annotated, inGameplay, critical).forEach(Ball::tryRegister);

    assertThat(nextFrame()).containsExactly(critical, annotated, inGameplay);
    loop.pauseChannelAsync(UI).join();
    assertThat(nextFrame()).containsExactly(critical, inGameplay);
  }

  @Test
  void aBlankChannelIsRefusedAtOnce() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Ball(loop).configure(" "));
  }

  @Test
  void withNoRegistryItJoinsTheLoopOfTheCallbackItIsIn() {
    Ball ball = new Ball();
    assertThat(ball.tryRegister()).isFalse();

    assertThat(loop.call(ball::tryRegister).join()).isTrue();

    assertThat(ball.isRegistered()).isTrue();
    assertThat(ball.tryUnregister()).isTrue();
    assertThat(loop.contains(ball)).isFalse();
  }

  @Test
  void itLeavesWithItsScopeAndCannotJoinAClosedOne() {
    GameScope scope = loop.openScope("level");
    Ball ball = new Ball(scope);
    ball.tryRegister();

    scope.close();

    assertThat(ball.isRegistered()).isFalse();
    assertThat(ball.tryUnregister()).isFalse();
    assertThat(ball.tryRegister()).isFalse();
  }

  @Test
  void itCannotJoinADestroyedLoop() {
    loop.close();

    assertThat(new Ball(loop).tryRegister()).isFalse();
  }

  @Test
  void itKnowsWhenSomeoneElseAddedOrRemovedIt() {
    Ball ball = new Ball(loop);

    loop.add(ball);
    assertThat(ball.isRegistered()).isTrue();
    assertThat(ball.tryUnregister()).isTrue();
    ball.tryRegister();
    loop.remove(ball);
    assertThat(ball.isRegistered()).isFalse();
  }

  @Test
  void fromAnotherThreadUnregisteringWithdrawsAQueuedRegistration() {
    loop.step(1);
    Ball ball = new Ball(loop);

    assertThat(
            CompletableFuture.supplyAsync(() -> ball.tryRegister() && ball.tryUnregister()).join())
        .isTrue();

    assertThat(nextFrame()).isEmpty();
  }

  @Test
  void aQueuedRegistrationIsForgottenOnceSomeoneElseHasRemovedIt() {
    loop.step(1);
    Ball gone = new Ball(loop);
    Ball back = new Ball(loop);
    CompletableFuture.supplyAsync(() -> gone.tryRegister() && back.tryRegister()).join();
    loop.step(1);
    loop.remove(gone);
    loop.remove(back);
    loop.add(back);

    assertThat(gone.tryUnregister()).isFalse();
    assertThat(back.tryUnregister()).isTrue();
    assertThat(nextFrame()).isEmpty();
  }

  @Test
  void aContainerHonoursItsConfigurationAndLetsItUnregister() {
    Ball ball = new Ball();
    ball.configure(GAMEPLAY);
    GameLoopStarter.owning(loop, IUpdateAdapter.MANUAL, found -> found.singleton("", ball)).start();
    loop.pauseChannelAsync(UI).join();

    assertThat(nextFrame()).containsExactly(ball);
    assertThat(ball.tryUnregister()).isTrue();
    assertThat(nextFrame()).isEmpty();
  }

  private List<Ball> nextFrame() {
    ticked.clear();
    loop.step(1);
    return ticked;
  }

  @GameSystem(channel = UI, priority = GameLoopPriority.HIGH)
  private final class Ball extends GameLoopElement implements IGameTickable {
    Ball() {}

    Ball(IGameRegistry registry) {
      super(registry);
    }

    @Override
    public void tick(float deltaTime) {
      ticked.add(this);
    }
  }

  @Test
  void aContainerHonoursItsConfiguredPriority() {
    Ball first = new Ball();
    first.configure(UI, GameLoopPriority.CRITICAL);
    Ball second = new Ball(loop);
    second.tryRegister();
    GameLoopStarter.owning(loop, IUpdateAdapter.MANUAL, found -> found.singleton("", first))
        .start();
    assertThat(nextFrame()).containsExactly(first, second);
    assertThat(first.tryRegister()).isTrue();
  }
}
