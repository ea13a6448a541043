package io.gameloop.runtime;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.gameloop.IGameRenderable;
import io.gameloop.IGameTickable;
import io.gameloop.Subscription;
import io.gameloop.diagnostics.ElementSnapshot;
import io.gameloop.diagnostics.FrameOverrun;
import io.gameloop.diagnostics.FrameTimes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimingTest extends LoopFixture {
  private final List<FrameOverrun> overruns = new ArrayList<>();
  private long now = 1234;
  private long readings;

  private class Busy implements IGameTickable, IGameRenderable {
    long millis;

    Busy(long millis) {
      this.millis = millis;
    }

    @Override
    public void tick(float deltaTime) {
      now += ofMillis(millis).toNanos();
    }

    @Override
    public void render(float alpha) {
      now += ofMillis(millis).toNanos();
    }
  }

  @BeforeEach
  void useFakeClock() {
    configure(config -> config.withTimeProvider(this::read));
    loop.onOverrun(overruns::add);
    play();
  }

  private long read() {
    readings++;
    return now;
  }

  @Test
  void percentilesAreOfTheLatestFrames() {
    Busy busy = new Busy(0);
    loop.add(busy);
    assertThat(loop.stats().frameTimes().percentile(99)).isZero();
    for (busy.millis = 1; busy.millis <= 300; busy.millis++) {
      frame(1000);
    }

    FrameTimes times = loop.stats().frameTimes();

    assertThat(times.recent()).hasSize(256).startsWith(ofMillis(90)).endsWith(ofMillis(600));
    assertThat(times.percentile(0)).isEqualTo(ofMillis(90));
    assertThat(times.percentile(50)).isEqualTo(ofMillis(344));
    assertThat(times.percentile(99)).isEqualTo(ofMillis(596));
    assertThat(times.percentile(100)).isEqualTo(ofMillis(600));
    assertThat(times)
        .isEqualTo(loop.stats().frameTimes())
        .hasSameHashCodeAs(loop.stats().frameTimes());
    assertThat(loop.stats().totalFrameTime()).isEqualTo(ofMillis(300 * 301));
    assertThat(loop.stats().sinceFrameBegan()).contains(ofMillis(600));
    assertThatThrownBy(() -> times.percentile(101)).hasMessageContaining("101");
  }

  @Test
  void timingThatIsOffReadsTheClockTwiceAFrameHoweverManySystemsRun() {
    for (int i = 0; i < 50; i++) {
      loop.add(new Busy(0));
    }
    readings = 0;
    frame();
    assertThat(readings).isEqualTo(2);
    assertThat(loop.isSystemTiming()).isFalse();
  }

  @Test
  void timingIsSwitchedAtRunTime() {
    Busy busy = new Busy(1);
    loop.add(busy);
    loop.setSystemTiming(true);
    assertThat(loop.isSystemTiming()).isTrue();
    frame();
    busy.millis = 9;
    frame();
    loop.setSystemTiming(false);
    busy.millis = 50;
    frame();

    ElementSnapshot timed = loop.snapshot().elements().get(0);

    assertThat(timed.longestTime()).contains(ofMillis(18));
    assertThat(timed.averageTime()).contains(ofMillis(3));
  }

  @Test
  void debugTurnsTimingOn() {
    configure(config -> config.withDebug(true));
    assertThat(loop.snapshot().systemTiming()).isTrue();
  }

  @Test
  void timingKeepsOrderPausesAndErrors() {
    loop.setSystemTiming(true);
    loop.add(actor("a").on("tick", unused -> explode()));
    loop.add(actor("paused"), "Cutscene");
    loop.add(actor("off")).setEnabled(false);
    loop.add(actor("b"));
    loop.pauseChannelAsync("Cutscene");
    loop.drain();
    forget();
    frame();
    heard("a.tick b.tick");
    reportedBoom("tick");
    assertThat(loop.snapshot().elements())
        .extracting(element -> element.averageTime().isPresent())
        .containsExactly(true, false, false, true);
  }

  @Test
  void frameOverrunsWhenItOutlastsBothItsDeltaAndTheStep() {
    Busy busy = new Busy(5);
    loop.add(busy);
    frame(1);
    busy.millis = 8;
    frame(16);
    frame(15);
    frame(1);

    assertThat(overruns)
        .extracting("frameIndex", "took", "allowed", "slowestSystem")
        .containsExactly(
            tuple(3L, ofMillis(16), ofMillis(15), Optional.empty()),
            tuple(4L, ofMillis(16), ofMillis(10), Optional.empty()));
    assertThat(loop.stats().overruns()).isEqualTo(2);
  }

  @Test
  void overrunNamesTheSystemThatTookLongestOverAllItsPhases() {
    loop.add((IGameTickable) delta -> now += ofMillis(7).toNanos());
    loop.add(new Busy(4));
    loop.add((IGameRenderable) alpha -> now += ofMillis(1).toNanos());
    loop.setSystemTiming(true);
    frame();
    assertThat(overruns.get(0).slowestSystem()).contains(Busy.class.getName());
  }

  @Test
  void failingOverrunListenerIsReportedAndAClosedOneIsSilent() {
    Subscription failing = loop.onOverrun(overrun -> explode());
    loop.add(new Busy(20));
    frame();
    reportedBoom("onOverrun");
    failing.close();
    frame();
    assertThat(overruns).hasSize(2);
  }

  @Test
  void percentilesGoBySizeAndNotByAge() {
    Busy busy = new Busy(0);
    loop.add(busy);
    FrameTimes none = loop.stats().frameTimes();
    for (long millis : new long[] {9, 1, 4}) {
      busy.millis = millis;
      frame();
    }
    assertThat(loop.stats().frameTimes())
        .isNotEqualTo(none)
        .doesNotHaveSameHashCodeAs(none)
        .hasToString("p50 PT0.008S, p99 PT0.018S, longest PT0.018S");
    assertThat(loop.stats().overruns()).isOne();
  }
}
