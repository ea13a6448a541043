package io.gameloop.internal.tick;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.IGameTickable;
import io.gameloop.internal.element.Element;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls with consecutive sites, which a pass makes in a row. */
final class RowsTest {
  private final List<Integer> called = new ArrayList<>();
  private final List<Integer> failed = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(ints = {0, 5, 15, 100})
  void rowCallsEachTargetOnceAcrossBlocksHolesAndFailures(int firstSite) {
    try (GameLoop loop =
        new GameLoop(GameLoopConfig.defaults().withLogger((level, text, cause) -> {}))) {
      loop.onError(error -> failed.add(called.get(called.size() - 1)));
      List<ElementHandle> handles =
          IntStream.range(0, 29).mapToObj(i -> loop.add(target(i))).toList();
      loop.startAsync();
      loop.step(1);
      CallList list = renumber(((Element) handles.get(0)).calls(), firstSite);
      handles.get(3).setEnabled(false);
      loop.remove(handles.get(11));
      called.clear();
      failed.clear();

      list.pass(null);

      assertThat(called)
          .isEqualTo(IntStream.range(0, 29).filter(i -> i != 3 && i != 11).boxed().toList());
      assertThat(failed).containsExactly(0, 10, 20);
    }
  }

  @Test
  void rowSpansChannelsOnlyWhileTheyRunAtOneSpeed() {
    try (GameLoop loop = new GameLoop()) {
      List<Float> deltas = new ArrayList<>();
      List<ElementHandle> handles = new ArrayList<>();
      for (int i = 0; i < 29; i++) {
        IGameTickable system = deltas::add;
        handles.add(loop.add(system, i % 3 == 0 ? "slow" : "usual"));
      }
      loop.startAsync();
      loop.frame(10_000_000);
      renumber(((Element) handles.get(0)).calls(), 0);

      deltas.clear();
      loop.frame(10_000_000);
      assertThat(deltas).hasSize(29).containsOnly(0.01f);

      deltas.clear();
      loop.setChannelTimeScale("slow", 0.5f);
      loop.frame(10_000_000);
      assertThat(deltas)
          .isEqualTo(IntStream.range(0, 29).mapToObj(i -> i % 3 == 0 ? 0.005f : 0.01f).toList());

      deltas.clear();
      loop.setChannelTimeScale("slow", 1);
      loop.frame(10_000_000);
      loop.pauseChannelAsync("slow");
      loop.frame(10_000_000);
      assertThat(deltas).hasSize(29 + 19).containsOnly(0.01f);
    }
  }

  /** Other tests have used up the JVM's sites, so these are given out by hand. */
  private static CallList renumber(ElementCalls first, int firstSite) {
    Call call = first.calls[0];
    Chunk chunk = call.chunk;
    giveSites(chunk, i -> firstSite + i);
    assertThat(chunk.rows(128)).containsExactly(0, Math.min(29, 128 - firstSite));
    return call.list;
  }

  private IGameTickable target(int number) {
    return deltaTime -> {
      called.add(number);
      if (number % 10 == 0) {
        throw new IllegalStateException("planted");
      }
    };
  }

  @Test
  void callsBeforeBetweenAndAfterRowsAreMadeInTheirPlaces() {
    try (GameLoop loop = new GameLoop()) {
      List<ElementHandle> handles =
          IntStream.range(0, 12)
              .mapToObj(i -> loop.add((IGameTickable) deltaTime -> called.add(i)))
              .toList();
      loop.startAsync();
      loop.step(1);
      Chunk chunk = ((Element) handles.get(0)).calls().calls[0].chunk;
      giveSites(chunk, i -> List.of(9, 1, 2, 3, 4, 9, 9, 20, 21, 22, 23, 9).get(i));
      assertThat(chunk.rows(128)).containsExactly(1, 5, 7, 11);
      called.clear();
      loop.step(1);
      assertThat(called).isEqualTo(IntStream.range(0, 12).boxed().toList());
    }
  }

  private static void giveSites(Chunk chunk, IntUnaryOperator siteOf) {
    for (int i = 0; i < chunk.size; i++) {
      chunk.calls[i].site = (short) siteOf.applyAsInt(i);
      chunk.sites[i] = chunk.calls[i].site;
    }
    chunk.compact();
  }
}
