package io.gameloop.host;

import static io.gameloop.PauseReason.FOCUS;
import static io.gameloop.PauseReason.MENU;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameState;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FocusHandlerTests {
  private final GameLoop loop = new GameLoop();
  private final FocusHandler focus = new FocusHandler(loop) {};
  private int ticks;

  @BeforeEach
  void countTicks() {
    loop.add((IGameTickable) delta -> ticks++);
  }

  @AfterEach
  void close() {
    loop.close();
  }

  @Test
  void theGameIsPausedWhileFocusIsAway() {
    loop.startAsync();

    focus.setFocused(false);
    assertThat(loop.getPauseReasons()).containsExactly(FOCUS);

    focus.setFocused(true);
    assertThat(loop.getState()).isEqualTo(GameState.PLAY);
  }

  @Test
  void focusLostBeforeTheStartPausesBeforeAnyTick() {
    focus.setFocused(false);

    loop.startAsync();

    assertPausedForFocusWithNoTick();
  }

  @Test
  void focusLostDuringASlowStartPausesBeforeAnyTick() {
    CompletableFuture<Void> loading = new CompletableFuture<>();
    loop.add((IGameStartedListener) transition -> transition.waitFor(loading));
    loop.startAsync();

    focus.setFocused(false);
    loading.complete(null);

    assertPausedForFocusWithNoTick();
  }

  @Test
  void aRestartWithoutFocusPausesAgain() {
    loop.startAsync();
    focus.setFocused(false);

    loop.restartAsync();

    assertPausedForFocusWithNoTick();
  }

  @Test
  void focusThatCameBackBeforeTheStartLeavesNoPause() {
    focus.setFocused(false);
    focus.setFocused(true);

    loop.startAsync();
    loop.step(3);

    assertThat(ticks).isEqualTo(3);
  }

  @Test
  void aMenuStaysOpenWhenFocusReturns() {
    loop.startAsync();
    focus.setFocused(false);
    loop.pauseFor(MENU);

    focus.setFocused(true);

    assertThat(loop.getPauseReasons()).containsExactly(MENU);
  }

  @Test
  void closingLiftsThePauseAndStopsWatching() {
    loop.startAsync();
    focus.setFocused(false);

    focus.close();
    assertThat(loop.getState()).isEqualTo(GameState.PLAY);

    focus.setFocused(false);
    loop.restartAsync();
    assertThat(loop.getState()).isEqualTo(GameState.PLAY);
  }

  @Test
  void aWindowMayOutliveItsGame() {
    loop.close();

    focus.setFocused(false);
    focus.close();

    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  private void assertPausedForFocusWithNoTick() {
    loop.step(3);
    assertThat(loop.getPauseReasons()).containsExactly(FOCUS);
    assertThat(ticks).isZero();
  }
}
