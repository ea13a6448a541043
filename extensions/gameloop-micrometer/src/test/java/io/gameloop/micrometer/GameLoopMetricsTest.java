package io.gameloop.micrometer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GamePhase;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import io.micrometer.core.instrument.FunctionTimer;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class GameLoopMetricsTest {
  private final Games games = new Games();
  private final MeterRegistry registry = new SimpleMeterRegistry();
  @AutoClose private final GameLoop loop = new GameLoop(games.config);
  @AutoClose private final GameRooms rooms = games.rooms(IUpdateAdapter.MANUAL, 1000);

  /** A count, a size, or a time in seconds. */
  private double value(String name) {
    return registry.get("gameloop." + name).meter().measure().iterator().next().getValue();
  }

  @Test
  void measuresFrames() {
    GameLoopMetrics.of(loop).bindTo(registry);
    loop.add(games.systemThatTakes(2));
    loop.startAsync();
    loop.step(199);
    loop.add(games.systemThatTakes(48));
    loop.step(1);

    FunctionTimer frames = registry.get("gameloop.frames").tag("loop", "arena").functionTimer();
    assertThat(frames.count()).isEqualTo(200);
    assertThat(frames.totalTime(TimeUnit.MILLISECONDS)).isEqualTo(199 * 2 + 50);
    assertThat(value("frame.p99")).isEqualTo(0.002);
    assertThat(value("frame.longest")).isEqualTo(0.05);
    assertThat(value("overruns")).isEqualTo(1);
  }

  @Test
  void countsWhatGoesWrongAndWhatWaits() {
    GameLoopMetrics.of(loop).bindTo(registry);
    loop.add(Games.systemThatThrows());
    loop.startAsync();
    loop.send("unheard");
    loop.step(2);
    loop.frame(TimeUnit.MILLISECONDS.toNanos(12 * 20));
    IntStream.range(0, 4).forEach(i -> loop.execute(() -> {}));
    IntStream.range(0, 2).forEach(i -> loop.once(Duration.ofDays(1), () -> {}));

    assertThat(value("errors")).isEqualTo(3);
    assertThat(value("steps.dropped")).isEqualTo(7);
    assertThat(value("commands.unhandled")).isEqualTo(1);
    assertThat(value("queue.depth")).isEqualTo(4);
    assertThat(value("elements")).isEqualTo(1);
    assertThat(value("scheduled")).isEqualTo(2);
  }

  @Test
  void aLoopDrivenByHandStallsOnlyInsideAFrame() {
    GameLoopMetrics.of(loop).bindTo(registry);
    List<Double> seenInside = new ArrayList<>();
    loop.add(games.systemThatTakes(3020));
    loop.hook(
        GamePhase.LATE,
        "look",
        () -> seenInside.add(CompletableFuture.supplyAsync(() -> value("stall")).join()));
    loop.startAsync();
    loop.step(1);
    games.pass(60_000);

    assertThat(seenInside).containsExactly(3.0);
    assertThat(value("stall")).isZero();
  }

  @Test
  void roomsShareTheirMeters() {
    rooms.open("early").loop().add(games.systemThatTakes(4));
    GameLoopMetrics.of(rooms, "matches").bindTo(registry);
    int meters = registry.getMeters().size();
    rooms.open("late").loop().add(games.systemThatTakes(8));
    rooms.list().forEach(room -> room.loop().step(5));

    assertThat(registry.getMeters())
        .hasSize(meters)
        .allMatch(meter -> meter.getId().getTags().equals(List.of(Tag.of("loop", "matches"))));
    assertThat(value("rooms")).isEqualTo(2);
    assertThat(value("rooms.limit")).isEqualTo(1000);
    assertThat(value("frames")).isEqualTo(10);
    assertThat(value("elements")).isEqualTo(2);
    assertThat(value("frame.p99")).isEqualTo(0.008);
  }

  @Test
  void aRoomsCountsOutliveItEvenIfNoOneReadThem() {
    GameLoopMetrics.of(rooms, "matches").bindTo(registry);
    for (int round = 1; round <= 200; round++) {
      GameLoop room = rooms.open("room-" + round).loop();
      room.add(Games.systemThatThrows());
      room.step(3);
      if (round == 10) {
        assertThat(value("errors")).isEqualTo(30);
      }
    }
    rooms.close();

    assertThat(value("errors")).isEqualTo(600);
    assertThat(value("elements")).isZero();
    assertThat(value("rooms")).isZero();
  }

  @Test
  void metersOutliveTheirBinderButKeepNoClosedRoom() {
    WeakReference<GameLoopMetrics> binder = new WeakReference<>(GameLoopMetrics.of(loop));
    binder.get().bindTo(registry);
    GameLoopMetrics.of(rooms, "matches").bindTo(new SimpleMeterRegistry());
    WeakReference<GameLoop> room = new WeakReference<>(rooms.open("brief").loop());
    rooms.close("brief");
    loop.step(3);
    System.gc();

    assertThat(binder.get()).isNull();
    assertThat(room.get()).isNull();
    assertThat(value("frames")).isEqualTo(3);
  }

  @Test
  void closingRemovesTheMeters() {
    GameLoopMetrics metrics = GameLoopMetrics.of(rooms, "matches");
    metrics.bindTo(registry);
    metrics.close();

    assertThat(registry.getMeters()).isEmpty();
    assertThatThrownBy(() -> metrics.bindTo(registry)).hasMessageContaining("closed");
  }
}
