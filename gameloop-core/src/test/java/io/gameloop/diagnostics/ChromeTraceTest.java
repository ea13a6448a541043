package io.gameloop.diagnostics;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GamePhase;
import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.util.List;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

final class ChromeTraceTest extends TraceFixture {
  private static String json(List<FrameTrace> frames) throws IOException {
    StringBuilder json = new StringBuilder();
    ChromeTrace.write(frames, json);
    return json.toString();
  }

  @Test
  void hasEachCallAndKeepsNamesText() throws IOException {
    loop.add((IGameTickable) deltaTime -> work(1));
    loop.hook(GamePhase.LATE, "~ \"}]é\n", () -> work(2));
    loop.setSystemTiming(true);
    loop.frame(FRAME);
    assertThat(json(List.of(lastFrame())))
        .contains("\"name\":\"Frame 1\",\"cat\":\"FRAME\",\"ts\":0.000,\"dur\":3000.000,")
        .contains(
            " lambda ~ \\u0022}]\\u00e9\\u000a\",\"cat\":\"HOOK\",\"ts\":1000.000,\"dur\":2000.000,")
        .hasLineCount(13);
  }

  @Test
  void callHasItsOwnerScopeAndOrigin() throws IOException {
    loop.openScope("level").once(ofMillis(1), () -> work(2));
    loop.setSystemTiming(true);
    loop.frame(FRAME);
    assertThat(json(List.of(lastFrame())).lines())
        .filteredOn(line -> line.contains("\"cat\":\"TIMER\""))
        .singleElement(InstanceOfAssertFactories.STRING)
        .startsWith("{\"pid\":1,\"tid\":1,\"ph\":\"X\",")
        .contains("\"owner\":\"" + getClass().getName() + "\",\"scope\":\"level\",\"origin\":\"")
        .endsWith(")\",\"self ms\":2.000000}},");
  }

  @Test
  void eachLoopHasATrackAndTimeCountsFromTheEarliestCall() throws IOException {
    try (GameLoop other = newLoop("other")) {
      loop.setSystemTiming(true);
      other.setSystemTiming(true);
      loop.frame(FRAME);
      loop.execute(() -> work(3));
      loop.drain();
      loop.frame(FRAME);
      work(4);
      other.frame(FRAME);
      assertThat(json(List.of(other.frameTraces(1, 1).get(0), lastFrame())))
          .contains(
              "\"tid\":1,\"ph\":\"M\",\"name\":\"thread_name\",\"args\":{\"name\":\"other\"}}",
              "\"tid\":2,\"ph\":\"M\",\"name\":\"thread_name\",\"args\":{\"name\":\"game\"}}",
              "\"tid\":1,\"ph\":\"X\",\"name\":\"Frame 1\",\"cat\":\"FRAME\",\"ts\":7000.000,",
              "\"tid\":2,\"ph\":\"X\",\"name\":\"Frame 2\",\"cat\":\"FRAME\",\"ts\":3000.000,",
              "\"cat\":\"TASK\",\"ts\":0.000,");
    }
  }

  @Test
  void noFramesGiveAnEmptyDocument() throws IOException {
    assertThat(json(List.of())).isEqualTo("{\"displayTimeUnit\":\"ms\",\"traceEvents\":[\n]}\n");
  }
}
