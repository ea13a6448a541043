package io.gameloop.debugger;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameState;
import io.gameloop.IGameTickable;
import io.gameloop.PauseReason;
import io.gameloop.diagnostics.ChromeTrace;
import io.gameloop.diagnostics.ElementSnapshot;
import io.gameloop.diagnostics.LoopSnapshot;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junitpioneer.jupiter.StdIo;
import org.junitpioneer.jupiter.StdOut;

/** The samples of docs/debugging.md. */
class DebuggingSamplesTest {
  private final AtomicLong clock = new AtomicLong();
  @AutoClose private final GameLoop loop = new GameLoop(Games.QUIET.withTimeProvider(clock::get));
  private final Games.Counter enemyAi = new Games.Counter();

  @BeforeEach
  void play() {
    loop.add(enemyAi, GAMEPLAY);
    loop.startAsync();
    loop.step(1);
  }

  @Test
  @StdIo
  void oneLineOpensThePage(StdOut out) {
    System.out.println("Debugger: " + GameDebugger.open(loop).address());

    URI address = URI.create(out.capturedLines()[0].substring("Debugger: ".length()));
    assertThat(new Client(address).get("").body()).contains("<title>GameLoop debugger</title>");
    // The sample never closes its debugger, whose token would get in ServerLogTest's way.
    TokenLogFilter.forget(out.capturedString().replaceAll("(?s).*/(\\w{32})/.*", "$1"));
  }

  @Test
  @StdIo
  void explain(StdOut out) {
    loop.pauseFor(PauseReason.MENU);
    loop.pauseChannelAsync(GAMEPLAY);
    System.out.println(loop.explain(enemyAi));

    assertThat(out.capturedLines()[0])
        .endsWith(
            " is not ticking, because the game is paused for MENU; and its channel \"Gameplay\" is paused.");
  }

  @Test
  @StdIo
  void snapshot(StdOut out) {
    LoopSnapshot snapshot = loop.snapshot("gameplay", 0, 50);
    for (ElementSnapshot element : snapshot.elements()) {
      System.out.println(element.className() + " has failed " + element.errors() + " times");
    }
    System.out.println("p99: " + snapshot.stats().frameTimes().percentile(99));

    assertThat(out.capturedLines())
        .containsExactly(Games.Counter.class.getName() + " has failed 0 times", "p99: PT0S");
  }

  @Test
  @StdIo
  void overruns(StdOut out) {
    loop.setSystemTiming(true);
    loop.onOverrun(
        overrun ->
            System.out.println(
                overrun.took() + ", mostly in " + overrun.slowestCall().orElse(null)));

    IGameTickable slow = deltaTime -> clock.addAndGet(40_000_000);
    loop.add(slow);
    loop.step(1);
    assertThat(out.capturedLines())
        .containsExactly("PT0.04S, mostly in system " + getClass().getName() + " lambda \"tick\"");
  }

  @Test
  void traces(@TempDir Path directory) throws IOException {
    Path file = directory.resolve("worst.json");
    loop.setSystemTiming(true);
    loop.step(1);

    try (Writer out = Files.newBufferedWriter(file)) {
      ChromeTrace.write(loop.snapshot().worstFrames(), out);
    }

    assertThat(file).content().contains(Games.Counter.class.getName() + " tick");
  }

  @Test
  void stepping() {
    loop.pauseAsync().join();
    loop.stepPaused(10).join();

    assertThat(enemyAi.ticks).hasValue(11);
    assertThat(loop.getState()).isEqualTo(GameState.PAUSE);
  }

  @Test
  void aRecordingCanLeaveOutTheFrequentEvents(@TempDir Path directory) throws IOException {
    IGameTickable slow = deltaTime -> LockSupport.parkNanos(3_000_000);
    loop.add(slow);
    Path file = directory.resolve("game.jfr");
    try (Recording recording = new Recording()) {
      recording.disable("io.gameloop.Phase");
      recording.enable("io.gameloop.System").withThreshold(Duration.ofMillis(1));
      recording.start();
      loop.step(60);
      recording.dump(file);
    }

    Map<String, List<RecordedEvent>> events =
        RecordingFile.readAllEvents(file).stream()
            .collect(Collectors.groupingBy(event -> event.getEventType().getName()));
    assertThat(events).doesNotContainKey("io.gameloop.Phase");
    assertThat(events.get("io.gameloop.Frame")).hasSize(60);
    assertThat(events.get("io.gameloop.System")).hasSizeBetween(50, 119);
  }
}
