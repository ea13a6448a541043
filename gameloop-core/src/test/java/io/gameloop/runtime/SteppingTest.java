package io.gameloop.runtime;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameLateTickable;
import io.gameloop.host.IUpdateAdapter;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SteppingTest extends LoopFixture {
  private void pause() {
    play();
    loop.pauseAsync();
    forget();
  }

  @Test
  void pausedGameAdvancesAsIfPlayingAndHearsNothingOfIt() {
    loop.add(actor("a"));
    loop.add((IGameFixedTickable) delta -> journal.add("fixed" + delta));
    loop.once(ofMillis(20), note("timer"));
    pause();
    journalStates();

    assertThat(loop.stepPaused(2)).isCompleted();

    heard("fixed0.01 a.tick fixed0.01 a.tick timer");
    assertThat(loop.getState()).isEqualTo(GameState.PAUSE);
    assertThat(loop.getFrameIndex()).isEqualTo(2);
    frame();
    heardNothing();
  }

  @Test
  void pausedChannelStaysPaused() {
    loop.add(actor("a"), "Gameplay");
    loop.add(actor("b"));
    loop.pauseChannelAsync("Gameplay");
    pause();
    loop.stepPaused(1);
    heard("b.tick");
  }

  @Test
  void doesNothingUnlessPaused() {
    loop.add(actor("a"));
    assertThat(loop.stepPaused(1)).isCompleted();
    play();
    assertThat(loop.stepPaused(1)).isCompleted();
    heardNothing();
    loop.drain();
    loop.close();
    assertThat(other.get(() -> loop.stepPaused(1))).isCompleted();
    assertThat(loop.getFrameIndex()).isZero();
    assertThatThrownBy(() -> loop.stepPaused(-1)).hasMessageContaining("-1");
  }

  @Test
  void underAnAdapterItFollowsTheNextFrame() {
    loop.add(actor("a"));
    loop.hook(GamePhase.RENDER, "end", note("end"));
    pause();
    HandAdapter adapter = new HandAdapter();
    loop.setUpdateAdapter(adapter);

    CompletableFuture<Void> stepped = loop.stepPaused(1);
    assertThat(stepped).isNotDone();
    adapter.frame();

    heard("end a.tick end");
    assertThat(stepped).isCompleted();
    loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
  }

  @Test
  void endsWhenTheGameStops() {
    loop.add(actor("a").on("tick", unused -> loop.stopAsync()));
    loop.add((IGameLateTickable) delta -> journal.add("late"));
    pause();
    assertThat(loop.stepPaused(5)).isCompleted();
    heard("a.tick a.stop");
  }

  @Test
  void gameThatIsResumedInAStepPlaysOn() {
    loop.add(actor("a").onFirst("tick", unused -> loop.resumeAsync()));
    pause();
    loop.stepPaused(5);
    frame();
    heard("a.tick a.resume a.tick");
  }

  @Test
  void errorThatLeavesAStepFailsItsFutureAndLeavesTheGamePaused() {
    configure(config -> config.withThrowOnErrors(true));
    loop.add(actor("a").failing("tick", boom));
    pause();
    loop.drain();
    CompletableFuture<Void> stepped = other.get(() -> loop.stepPaused(3));

    assertThatThrownBy(loop::drain).isSameAs(boom);

    assertThat(failureOf(stepped)).isSameAs(boom);
    reportedBoom("tick");
    frame();
    heard("a.tick");
  }
}
