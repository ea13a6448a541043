package io.gameloop.host;

import static io.gameloop.host.FakeClock.MILLI;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Plays a pool's two threads in turn, on a fake clock. */
class TimetableTests {
  private static final long PERIOD = 50 * MILLI;

  private record Frame(int room, int thread, long at) {}

  private final FakeClock clock = new FakeClock();
  private final Timetable timetable = new Timetable(2, clock);
  private final List<Round> freeThreads = new ArrayList<>(List.of(new Round(0), new Round(1)));
  private final List<PacedLoop> rooms = new ArrayList<>();
  private final List<Frame> frames = new ArrayList<>();
  private Round running;
  private Runnable inFirstRoom = () -> {};
  private int rounds;

  @Test
  void roomsAreSpreadEvenlyOverThreadsAndOverThePeriod() {
    open(3_200, 20);

    runFor(PERIOD);

    assertThat(count(Frame::room)).hasSize(3_200);
    assertThat(count(Frame::thread).values()).containsExactly(1_600L, 1_600L);
    assertThat(count(Frame::at).values()).hasSize(32).containsOnly(100L);
    assertThat(rounds).isEqualTo(32);
  }

  @Test
  void evenAFewRoomsLieApart() {
    open(8, 20);

    runFor(PERIOD);

    assertThat(frames.stream().filter(frame -> frame.thread == 0).map(frame -> frame.at / MILLI))
        .containsExactly(12L, 25L, 37L, 50L);
  }

  @Test
  void threadsAreBalancedByFramesAndNotByRooms() {
    for (int i = 0; i < 10; i++) {
      open(1, 100);
      open(1, 1);
    }

    runFor(1_000 * MILLI);

    assertThat(count(Frame::thread).values()).allMatch(count -> count >= 500 && count <= 510);
  }

  @Test
  void aNewRoomTakesThePlaceOfOneThatLeft() {
    open(64, 20);
    timetable.remove(rooms.get(5));
    timetable.remove(rooms.get(37));
    open(2, 20);

    runFor(PERIOD);

    assertThat(count(Frame::at).values()).hasSize(32).containsOnly(2L);
    assertThat(count(Frame::room)).doesNotContainKeys(5, 37);
  }

  @Test
  void roomsKeepTheirThreadAndDeadlinesWhileNothingIsHeldUp() {
    open(100, 20);

    runFor(10 * PERIOD);

    assertThat(count(frame -> List.of(frame.room, frame.thread, frame.at % PERIOD)).values())
        .hasSize(100)
        .containsOnly(10L);
  }

  @Test
  void roomsLeaveAHeldUpThreadAndComeBackAfterwards() {
    open(100, 20);
    runFor(PERIOD);
    List<Frame> usual = List.copyOf(frames);
    frames.clear();
    holdUpFirstRoomOnce(2_010 * MILLI);

    runFor(50 * PERIOD);

    for (Frame first : usual.stream().filter(frame -> frame.room != 0).toList()) {
      List<Frame> own = frames.stream().filter(frame -> frame.room == first.room).toList();
      assertThat(own).hasSize(50);
      assertThat(own).allMatch(frame -> (frame.at - first.at) % PERIOD <= 2 * MILLI);
      assertThat(own.get(20)).isEqualTo(new Frame(first.room, 1, first.at + 21 * PERIOD));
      assertThat(own.get(49).thread).isEqualTo(first.thread);
    }
  }

  @Test
  void aStalledRoomRunsFiveLateFramesAndThenKeepsItsDeadlines() {
    open(1, 20);
    holdUpFirstRoomOnce(2_010 * MILLI);

    runFor(43 * PERIOD);

    assertThat(frames.stream().map(frame -> frame.at / MILLI))
        .containsExactly(50L, 2_060L, 2_060L, 2_060L, 2_060L, 2_060L, 2_100L, 2_150L);
  }

  @Test
  void anEmptyPoolSleepsUntilItIsWoken() {
    open(3, 20);
    runFor(PERIOD);
    rooms.forEach(timetable::remove);

    Round round = freeThreads.get(0);
    assertThat(timetable.next(round)).isTrue();
    assertThat(round.idleNanos).isEqualTo(Long.MAX_VALUE);
  }

  private void holdUpFirstRoomOnce(long nanos) {
    inFirstRoom =
        () -> {
          inFirstRoom = () -> {};
          Round heldUp = running;
          freeThreads.remove(heldUp);
          runFor(nanos);
          freeThreads.add(heldUp);
          running = heldUp;
        };
  }

  private void open(int count, double hz) {
    for (int i = 0; i < count; i++) {
      int room = rooms.size();
      FakeTarget target =
          new FakeTarget(
              frame -> {
                frames.add(new Frame(room, running.thread, clock.elapsed()));
                if (room == 0) {
                  inFirstRoom.run();
                }
              });
      rooms.add(timetable.add(target, Pace.hz(hz, 5)));
    }
  }

  private void runFor(long nanos) {
    long end = clock.elapsed() + nanos;
    while (true) {
      long idle = Long.MAX_VALUE;
      for (Round round : List.copyOf(freeThreads)) {
        idle = Math.min(idle, work(round));
      }
      if (clock.elapsed() >= end) {
        return;
      }
      clock.advance(Math.min(idle, end - clock.elapsed()));
    }
  }

  /** Runs a thread until it would sleep, and returns for how long. */
  private long work(Round round) {
    while (timetable.next(round) && round.loops.length > 0) {
      rounds++;
      running = round;
      for (PacedLoop loop : round.loops) {
        loop.serve(clock.nanoTime());
      }
    }
    return round.idleNanos;
  }

  private <K> Map<K, Long> count(Function<Frame, K> key) {
    return frames.stream().collect(groupingBy(key, counting()));
  }

  @Test
  void loopThatIsRemovedGetsNoFrameFromARoundAlreadyTaken() {
    open(1, 20);
    PacedLoop room = rooms.get(0);
    assertThat(timetable.isEmpty()).isFalse();
    assertThat(timetable.remove(room)).isFalse();
    assertThat(timetable.isEmpty()).isTrue();
    clock.advance(PERIOD);
    room.serve(clock.nanoTime());
    assertThat(frames).isEmpty();
  }

  @Test
  void threadsOfAClosedPoolEndOnceTheyOutnumberItsLoops() {
    open(3, 20);
    timetable.close();
    assertThat(rooms.stream().map(timetable::remove)).containsExactly(false, true, true);
  }

  @Test
  void drainThatIsAskedForTwiceTakesOneRound() {
    open(1, 20);
    timetable.drainSoon(rooms.get(0));
    timetable.drainSoon(rooms.get(0));
    Round round = new Round(1);
    timetable.next(round);
    assertThat(round.loops).containsExactly(rooms.get(0));
    timetable.next(round);
    assertThat(round.loops).isEmpty();
  }
}
