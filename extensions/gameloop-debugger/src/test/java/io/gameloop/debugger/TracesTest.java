package io.gameloop.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TracesTest {
  private volatile long now;

  @AutoClose private final GameLoop loop = new GameLoop(Games.QUIET.withTimeProvider(() -> now));
  @AutoClose private final GameDebugger debugger = GameDebugger.open(loop);
  private final Client client = new Client(debugger);

  private void work(long micros) {
    long before = now;
    now = before + micros * 1000;
  }

  @Test
  void aHugeFrameHasABoundedTimelineThatLosesNoTime() {
    for (int i = 0; i < 20_000; i++) {
      int micros = i % 7 + 1;
      loop.add((IGameTickable) deltaTime -> work(micros));
    }
    loop.startAsync();
    loop.setSystemTiming(true);
    loop.step(1);

    List<Map<?, ?>> calls =
        ((List<?>) client.json("frame?number=1", "slices"))
            .stream()
                .<Map<?, ?>>map(slice -> (Map<?, ?>) slice)
                .filter(slice -> slice.get("depth").equals(1L))
                .toList();

    assertThat(calls).hasSizeBetween(Timeline.MOST_CALLS, 2 * Timeline.MOST_CALLS + 1);
    assertThat(calls.stream().mapToLong(call -> call.get("count") instanceof Long n ? n : 1).sum())
        .isEqualTo(20_000);
    assertThat(calls.stream().mapToLong(call -> micros(call.get("took"))).sum())
        .isEqualTo(micros(client.json("frame?number=1", "took")));
    assertThat(client.json("frame?number=1", "totals", 0, "count")).isEqualTo(20_000L);
  }

  private static long micros(Object millis) {
    return Math.round(((Number) millis).doubleValue() * 1000);
  }

  @Test
  void saysWhyAFrameHasNoTimeline() {
    loop.startAsync();
    loop.step(5);
    assertThat(client.json("frame?number=3", "missing")).asString().contains("no trace");
    assertThat(client.get("trace").body()).isEqualTo("No such frames have been timed.");
    loop.setSystemTiming(true);
    loop.step(100);
    assertThat(client.json("frame?number=3", "missing"))
        .asString()
        .contains("before timing was on");
    assertThat(client.json("frame?number=106", "missing")).asString().contains("has not run yet");
    assertThat(client.json("frame?number=50", "missing")).isNull();
    loop.step(400);
    assertThat(client.json("frame?number=51", "missing")).asString().contains("no longer kept");

    assertThat(TraceFile.wellNestedSlices(client.get("trace?frames=one&number=50").body()))
        .as("the frame that is open on the page")
        .anyMatch(slice -> slice.name().equals("Frame 50"));
  }

  @Test
  void aFileHoldsTheNewestFramesThatFit() {
    loop.openScope("x".repeat(1_000_000)).every(Duration.ofMillis(20), () -> work(1));
    loop.startAsync();
    loop.setSystemTiming(true);
    for (int i = 0; i < 30; i++) {
      loop.frame(20_000_000);
    }
    String file = client.get("trace").body();
    assertThat(file.length()).isLessThan(Traces.MOST_FILE_BYTES);
    assertThat(List.of(file.contains("\"Frame 30\""), file.contains("\"Frame 1\"")))
        .containsExactly(true, false);
    assertThat(client.get("frame?number=30").body()).hasSizeLessThan(10_000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          frame | number must be the number of a frame
          frame?number=0 | number must be the number of a frame
          trace?frames=one&number=99999999999999999999 | number must be the number of a frame
          trace?frames=all | frames must be one of [RECENT, WORST, ONE]
          view?order=size | order must be one of
          view?status=odd | status must be one of
          """)
  void aBadFieldIsNamed(String target, String reason) {
    Client.Answer answer = client.get(target);
    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.body()).contains(reason);
  }
}
