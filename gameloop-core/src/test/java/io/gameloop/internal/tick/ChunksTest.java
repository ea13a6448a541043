package io.gameloop.internal.tick;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameTickable;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.channel.FrameProgress;
import io.gameloop.internal.order.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The layout that the speed and the size of a pass depend on. Their order is tested elsewhere. */
final class ChunksTest {
  private record Ant() implements IGameTickable {
    @Override
    public void tick(float deltaTime) {}
  }

  private record Bee() implements IGameTickable {
    @Override
    public void tick(float deltaTime) {}
  }

  private final CallList list = new CallList(TickSites.INSTANCE, null);

  private final Channels channels = new Channels(new FrameProgress(), 1);
  private final Chunks chunks = new Chunks(IGameTickable.class);
  private long number;

  private List<Call> place(int count, IGameTickable instance, String channel, int priority) {
    ElementSpec spec =
        new ElementSpec(
            instance.getClass(), channel, priority, Rules.NONE, ConditionSpec.NONE, 0, null, null);
    List<Call> calls = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      ElementCalls element =
          new ElementCalls(instance, spec, channels.named(channel), 0, number++, null);
      Call call = new Call(element, CallKind.TICK, list, instance, element.channel().gate());
      call.site = (short) (instance instanceof Ant ? 0 : 1);
      call.setCallee(instance);
      chunks.place(call);
      calls.add(call);
    }
    return calls;
  }

  private List<Call> ants(int count) {
    return place(count, new Ant(), "a", 0);
  }

  private List<Call> bees(int count) {
    return place(count, new Bee(), "a", 0);
  }

  private void remove(List<Call> calls) {
    calls.forEach(call -> call.chunk.vacate(call));
    chunks.sweep();
  }

  /** The size of each chunk, marked if it is called as a run. */
  private List<String> layout() {
    return IntStream.range(0, chunks.count())
        .mapToObj(chunks::get)
        .map(chunk -> chunk.size + (chunk.isRun() ? " alike" : ""))
        .toList();
  }

  @Test
  void longRunOfOneClassAndChannelGetsAChunkOfItsOwn() {
    ants(16);
    bees(20);
    place(15, new Bee(), "b", 0);
    ants(3);
    assertThat(layout()).containsExactly("16 alike", "20 alike", "18");
  }

  @Test
  void fullChunkIsFollowedByAnotherOrSplitInHalf() {
    ants(513);
    assertThat(layout()).containsExactly("512 alike", "1");
    place(1, new Ant(), "a", 1);
    assertThat(layout()).containsExactly("257 alike", "256 alike", "1");
  }

  @ParameterizedTest
  @CsvSource({"31, '16 alike;32 alike'", "32, '16 alike;1;32 alike'"})
  void slotBetweenTwoChunksJoinsTheNextOnlyIfThatIsSmall(int next, String layout) {
    ants(16);
    place(next, new Bee(), "a", -1);
    bees(1);
    assertThat(layout()).containsExactly(layout.split(";"));
  }

  @Test
  void holesAreClosedOnceTheyAreOverAQuarter() {
    List<Call> calls = ants(40);
    remove(calls.subList(0, 10));
    assertThat(layout()).containsExactly("40 alike");
    remove(calls.subList(10, 11));
    assertThat(layout()).containsExactly("29 alike");
    assertThat(Arrays.copyOfRange(chunks.get(0).targets, 29, 40)).containsOnlyNulls();
    assertThat(Arrays.copyOfRange(chunks.get(0).calls, 29, 40)).containsOnlyNulls();
  }

  @Test
  void chunkBecomesARunWhenTheOthersHaveLeft() {
    List<Call> others = bees(10);
    ants(20);
    remove(others);
    assertThat(layout()).containsExactly("20 alike");
  }

  @ParameterizedTest
  @CsvSource({"15, '31'", "16, '16 alike;16 alike'"})
  void chunksThatAreLeftSmallAreMerged(int left, String layout) {
    ants(16);
    remove(bees(100).subList(left, 100));
    assertThat(layout()).containsExactly(layout.split(";"));
  }

  @ParameterizedTest
  @CsvSource({"64, 512", "63, 126"})
  void chunkThatIsUnderAnEighthFullShrinks(int left, int length) {
    remove(ants(512).subList(left, 512));
    assertThat(chunks.get(0).calls).hasSize(length);
  }

  @Test
  void emptyChunksAreLetGo() {
    remove(ants(600));
    assertThat(layout()).isEmpty();
    assertThat(chunks.get(1)).isNull();
  }
}
