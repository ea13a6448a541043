package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.IGameTickRate;
import io.gameloop.IUpdateable;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class TickRateTest extends LoopFixture {
  private static final class Thinned extends Stopwatch implements IGameTickRate {
    private Duration interval = ofMillis(25);

    @Override
    public Duration getTickInterval() {
      return interval;
    }
  }

  private final Thinned watch = new Thinned();
  private ElementHandle handle;

  @BeforeEach
  void playWithAThinnedElement() {
    handle = loop.add(watch, GAMEPLAY);
    play();
  }

  @Test
  void thinsTickAloneWithoutDriftAndGivesTheTimeSinceTheLast() {
    advance(10);
    assertThat(watch.ticks).containsExactly(30, 20, 30, 20);
    assertThat(List.of(watch.early, watch.fixed, watch.late))
        .allSatisfy(deltas -> assertThat(deltas).hasSize(10));
  }

  @Test
  void longFrameGivesOneTickAndNoBurstAfterIt() {
    frame(105);
    advance(2);
    assertThat(watch.ticks).containsExactly(105, 20);
  }

  @Test
  void intervalIsReadOnce() {
    watch.interval = ofMillis(1);
    advance(3);
    assertThat(watch.ticks).containsExactly(30);
  }

  @Test
  void thinsOnUpdateToo() {
    class Poller implements IUpdateable, IGameTickRate {
      @Override
      public void onUpdate() {
        journal.add("@" + loop.getFrameIndex());
      }

      @Override
      public Duration getTickInterval() {
        return ofMillis(20);
      }
    }
    loop.add(new Poller());
    advance(5);
    heard("@2 @4");
  }

  @Test
  void countsChannelTime() {
    loop.setChannelTimeScale(GAMEPLAY, 0.5f);
    advance(4);
    loop.pauseChannelAsync(GAMEPLAY);
    advance(10);
    loop.resumeChannelAsync(GAMEPLAY);
    assertThat(watch.ticks).isEmpty();
    frame();
    assertThat(watch.ticks).containsExactly(25);
  }

  @Test
  void lateJoinerCountsFromItsJoining() {
    advance(101);
    Thinned late = new Thinned();
    loop.add(late, GAMEPLAY);
    advance(3);
    assertThat(late.ticks).containsExactly(30);
  }

  @Test
  void timeSpentDisabledDoesNotArriveAsOneLeap() {
    handle.setEnabled(false);
    advance(100);
    handle.setEnabled(true);
    advance(3);
    assertThat(watch.ticks).containsExactly(30);
  }
}
