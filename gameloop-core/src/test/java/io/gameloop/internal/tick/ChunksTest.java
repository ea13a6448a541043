package io.gameloop.internal.tick;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameTickable;
import io.gameloop.internal.channel.Channels;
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

  /** Gives the two classes sites of their own, however many this JVM has seen. */
  private final SlotList list = new SlotList(new TickSites(), null);

  private final Channels channels = new Channels(1);
  private final Chunks chunks = new Chunks(IGameTickable.class);
  private long number;

  private List<Slot> place(int count, IGameTickable element, String channel, int priority) {
    Placement placement = new Placement(element.getClass(), channel, priority, Rules.NONE, 0, null);
    List<Slot> slots = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Member member = new Member(element, placement, channels.named(channel), number++, null);
      Slot slot = new Slot(member, SlotKind.TICK, list, element);
      slot.setCallee(element);
      chunks.place(slot);
      slots.add(slot);
    }
    return slots;
  }

  private List<Slot> ants(int count) {
    return place(count, new Ant(), "a", 0);
  }

  private List<Slot> bees(int count) {
    return place(count, new Bee(), "a", 0);
  }

  private void remove(List<Slot> slots) {
    slots.forEach(slot -> slot.chunk.vacate(slot));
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
    List<Slot> slots = ants(40);
    remove(slots.subList(0, 10));
    assertThat(layout()).containsExactly("40 alike");
    remove(slots.subList(10, 11));
    assertThat(layout()).containsExactly("29 alike");
    assertThat(Arrays.copyOfRange(chunks.get(0).targets, 29, 40)).containsOnlyNulls();
    assertThat(Arrays.copyOfRange(chunks.get(0).slots, 29, 40)).containsOnlyNulls();
  }

  @Test
  void chunkBecomesARunWhenTheOthersHaveLeft() {
    List<Slot> others = bees(10);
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
    assertThat(chunks.get(0).slots).hasSize(length);
  }

  @Test
  void emptyChunksAreLetGo() {
    remove(ants(600));
    assertThat(layout()).isEmpty();
    assertThat(chunks.get(1)).isNull();
  }
}
