package io.gameloop.host;

import static io.gameloop.host.FakeClock.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DroppedFramesTests {
  private final List<String> log = new CopyOnWriteArrayList<>();
  private final GameLoop loop =
      new GameLoop(GameLoopConfig.defaults().withLogger((level, text, cause) -> log.add(text)));

  @AfterEach
  void closeLoop() {
    loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
    loop.close();
  }

  @ParameterizedTest
  @CsvSource({"5, 35, 1750", "0, 40, 2000"})
  void framesBeyondTheLateOnesAreCountedAndWarnedOf(int limit, int dropped, int lostMillis) {
    stallOnceAt20Hz(limit, 2_010 * MILLI);

    assertThat(loop.stats().droppedFrames()).isEqualTo(dropped);
    assertThat(log)
        .singleElement()
        .asString()
        .contains("dropped " + dropped + " frames", lostMillis + " ms behind");
  }

  @Test
  void lateFramesThatAllRunAreNotCounted() {
    stallOnceAt20Hz(5, 260 * MILLI);

    assertThat(loop.stats().droppedFrames()).isZero();
    assertThat(log).isEmpty();
  }

  @Test
  void shortLossesAreWarnedOfOnceTheyAddUpAndRepeatsAreHeldBack() {
    FrameTarget target = connect(loop);

    target.framesDropped(99, MILLI);
    assertThat(log).isEmpty();
    target.framesDropped(1, MILLI);
    assertThat(log).hasSize(1);
    for (int i = 0; i < 500; i++) {
      target.framesDropped(10, 50 * MILLI);
    }

    assertThat(log).hasSize(3);
    assertThat(loop.stats().droppedFrames()).isEqualTo(5_100);
  }

  @Test
  void aStallOfManyLoopsOnOneThreadIsCountedByAllAndLoggedByFew() throws InterruptedException {
    List<GameLoop> rooms =
        Stream.generate(() -> new GameLoop(loop.getConfig())).limit(200).toList();
    List<FrameTarget> targets = rooms.stream().map(DroppedFramesTests::connect).toList();

    Thread poolThread =
        new Thread(() -> targets.forEach(room -> room.framesDropped(4, 50 * MILLI)));
    poolThread.start();
    poolThread.join();

    assertThat(rooms).allMatch(room -> room.stats().droppedFrames() == 4);
    // It is 10, unless the machine pauses for a second in between.
    assertThat(log).hasSizeBetween(10, 50);
    rooms.forEach(room -> room.setUpdateAdapter(IUpdateAdapter.MANUAL));
    rooms.forEach(GameLoop::close);
  }

  @Test
  void nonsenseAndDisconnectedAdaptersAreIgnored() {
    FrameTarget target = connect(loop);
    target.framesDropped(-3, MILLI);
    target.framesDropped(3, 0);
    connect(loop);
    target.framesDropped(3, MILLI);

    assertThat(loop.stats().droppedFrames()).isZero();
  }

  private void stallOnceAt20Hz(int maxLateFrames, long stallNanos) {
    FakeClock clock = new FakeClock();
    loop.add(
        (IGameTickable)
            delta -> {
              clock.advance(loop.getFrameIndex() == 1 ? stallNanos : 0);
              if (loop.getFrameIndex() == 20) {
                loop.closeAsync();
              }
            });
    loop.startAsync().join();
    loop.setUpdateAdapter(new FixedRateAdapter(FrameRate.hz(20, maxLateFrames), clock));
    loop.whenDestroyed().join();
  }

  private static FrameTarget connect(GameLoop loop) {
    AtomicReference<FrameTarget> connected = new AtomicReference<>();
    loop.setUpdateAdapter(
        target -> {
          connected.set(target);
          return () -> {};
        });
    return connected.get();
  }

  @Test
  void lossSinceTheLastWarningMustAddUpAgain() {
    FrameTarget target = connect(loop);
    target.framesDropped(100, MILLI);
    target.framesDropped(5, 0);
    for (int i = 0; i < 99; i++) {
      target.framesDropped(1, MILLI);
    }
    assertThat(log).hasSize(1);
    assertThat(loop.stats().droppedFrames()).isEqualTo(199);
  }
}
