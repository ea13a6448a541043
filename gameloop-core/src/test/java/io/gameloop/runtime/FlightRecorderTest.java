package io.gameloop.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.management.ThreadMXBean;
import io.gameloop.GamePhase;
import io.gameloop.IUpdateable;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlightRecorderTest extends LoopFixture {
  @TempDir Path directory;

  private List<RecordedEvent> record(String event, Runnable game) throws IOException {
    Path file = directory.resolve("game.jfr");
    try (Recording recording = new Recording()) {
      recording.enable(event);
      recording.start();
      game.run();
      recording.stop();
      recording.dump(file);
    }
    return RecordingFile.readAllEvents(file).stream()
        .filter(recorded -> recorded.getEventType().getName().equals(event))
        .filter(recorded -> recorded.getString("loop").equals(loop.getConfig().getName()))
        .sorted(Comparator.comparing(RecordedEvent::getStartTime))
        .toList();
  }

  @Test
  void framesAreRecordedWithTheirIndexAndDelta() throws IOException {
    configure(config -> config.withName("recorded"));
    frame();
    assertThat(record("io.gameloop.Frame", () -> advance(2)))
        .extracting(event -> event.getLong("frame"), event -> event.getDuration("delta").toMillis())
        .containsExactly(tuple(2L, 10L), tuple(3L, 10L));
  }

  @Test
  void phasesAreRecordedInOrder() throws IOException {
    assertThat(record("io.gameloop.Phase", this::frame))
        .extracting(event -> GamePhase.valueOf(event.getString("phase")))
        .containsExactly(GamePhase.values());
  }

  @Test
  void systemsAreRecordedWithClassChannelAndPhase() throws IOException {
    IUpdateable updateable = new Counter();
    loop.add(actor("a"), "Gameplay");
    loop.add(updateable, "UI");
    play();
    assertThat(record("io.gameloop.System", this::frame))
        .extracting(
            event -> event.getClass("systemClass").getName(),
            event -> event.getString("channel"),
            event -> event.getString("phase"))
        .containsExactly(
            tuple(Actor.class.getName(), "Gameplay", "TICK"),
            tuple(Counter.class.getName(), "UI", "TICK"));
  }

  @Test
  void transitionIsRecordedWhenItsSlowWorkEnds() throws IOException {
    CompletableFuture<Void> loading = work();
    loop.add(listener("a").slow("init", loading).slow("stop", work()));
    Runnable game =
        () -> {
          loop.startAsync();
          finish(loading);
          loop.stopAsync();
        };
    assertThat(record("io.gameloop.Transition", game))
        .extracting(event -> event.getString("transition"))
        .containsExactly("startAsync()");
  }

  @Test
  void frameAllocatesNothingOnceTheRecordingHasStopped() throws IOException {
    loop.add(new Counter());
    play();
    assertThat(record("io.gameloop.System", this::frame)).hasSize(1);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      loop.step(100);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  @Test
  void coreRunsOnAJvmWithJavaBaseAlone() throws Exception {
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--limit-modules=java.base",
                "-cp",
                home(GameLoop.class) + File.pathSeparator + home(Counter.class),
                Counter.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(jvm.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo("3 updates, jdk.jfr present: false");
  }

  private static Path home(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  static final class Counter implements IUpdateable {
    private int updates;

    @Override
    public void onUpdate() {
      updates++;
    }

    public static void main(String[] args) {
      Counter counter = new Counter();
      try (GameLoop loop = new GameLoop()) {
        loop.add(counter);
        loop.startAsync();
        loop.step(3);
      }
      boolean present = ModuleLayer.boot().findModule("jdk.jfr").isPresent();
      System.out.print(counter.updates + " updates, jdk.jfr present: " + present);
    }
  }
}
