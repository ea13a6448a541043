package io.gameloop.host;

import static io.gameloop.host.FakeClock.MILLI;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** Plays a pool's threads in turn, on a fake clock. */
class PoolSchedulerTests {
  private static final long PERIOD = 50 * MILLI;

  private record Frame(int room, int thread, long at) {}

  private final FakeClock clock = new FakeClock();
  private PoolScheduler scheduler = new PoolScheduler(2, clock);
  private List<Worker> freeThreads = scheduler.workers();
  private final List<ScheduledLoop> rooms = new ArrayList<>();
  private final List<Frame> frames = new ArrayList<>();
  private Worker running;
  private Runnable inFirstRoom = () -> {};
  private IntConsumer inEachRoom = room -> {};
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
    scheduler.remove(rooms.get(5));
    scheduler.remove(rooms.get(37));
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
      assertThat(own.get(20).at).isEqualTo(first.at + 21 * PERIOD);
      assertThat(own.get(20).thread).isNotZero();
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
  void healthyRoomsKeepEveryFrameBesideMoreStuckRoomsThanThreads() {
    open(104, 20);
    blockRoomsUntil(4, 40 * PERIOD);

    runFor(40 * PERIOD);

    Map<Integer, Long> counts = count(Frame::room);
    for (int room = 4; room < 104; room++) {
      assertThat(counts.get(room)).isEqualTo(40);
    }
    assertThat(frames.stream().filter(frame -> frame.room == 50).map(frame -> frame.at))
        .filteredOn(at -> at < 40 * PERIOD)
        .hasSizeGreaterThanOrEqualTo(39);
  }

  @Test
  void sparesAreLimitedAndEndOnceTheyAreNoLongerNeeded() {
    open(40, 20);
    blockRoomsUntil(40, 40 * PERIOD);

    runFor(39 * PERIOD);
    assertThat(frames.stream().filter(frame -> frame.at < 40 * PERIOD))
        .hasSize(2 + PoolScheduler.MAX_SPARES);
    runFor(2 * PoolScheduler.SPARE_KEEP_ALIVE_NANOS);

    assertThat(scheduler.workers()).hasSize(3);
  }

  @Test
  void theSpareDoesNotHelpThreadsThatAreOnlyBusy() {
    open(400, 20);
    clock.advance(PERIOD);
    List<Worker> regular = freeThreads.subList(0, 2);
    Worker spare = freeThreads.get(2);
    regular.forEach(scheduler::next);
    clock.advance(PERIOD);
    regular.forEach(worker -> worker.enteredLoopAt.set(clock.nanoTime()));

    clock.advance(PoolScheduler.BLOCKED_NANOS - 1);
    scheduler.next(spare);
    assertThat(spare.isBusy()).isFalse();
    clock.advance(1);
    scheduler.next(spare);
    assertThat(spare.isBusy()).isTrue();
  }

  @Test
  void onOneThreadASlowRoomLetsItsNeighboursRunBetweenItsLateFrames() {
    scheduler = new PoolScheduler(1, clock);
    freeThreads = scheduler.workers();
    open(33, 20);
    inFirstRoom = () -> clock.advance(clock.elapsed() < 100 * PERIOD ? 200 * MILLI : 0);

    runFor(100 * PERIOD);

    assertThat(scheduler.workers()).hasSize(1);
    for (int room = 1; room < 33; room++) {
      int neighbour = room;
      List<Frame> own = frames.stream().filter(frame -> frame.room == neighbour).toList();
      assertThat(own).hasSizeGreaterThanOrEqualTo(100);
      for (int i = 1; i < own.size(); i++) {
        assertThat(own.get(i).at - own.get(i - 1).at).isLessThanOrEqualTo(200 * MILLI + PERIOD);
      }
    }
  }

  @Test
  void anEmptyPoolSleepsUntilItIsWoken() {
    open(3, 20);
    runFor(PERIOD);
    rooms.forEach(scheduler::remove);

    Worker worker = freeThreads.get(0);
    assertThat(scheduler.next(worker)).isTrue();
    assertThat(worker.idleNanos).isEqualTo(Long.MAX_VALUE);
  }

  private void holdUpFirstRoomOnce(long nanos) {
    inFirstRoom =
        () -> {
          inFirstRoom = () -> {};
          Worker heldUp = running;
          freeThreads.remove(heldUp);
          runFor(nanos);
          freeThreads.add(heldUp);
          running = heldUp;
        };
  }

  /** Has each of the first few rooms block its thread, while the other threads go on. */
  private void blockRoomsUntil(int count, long end) {
    inEachRoom =
        room -> {
          if (room < count && clock.elapsed() < end) {
            Worker blocked = running;
            freeThreads.remove(blocked);
            runFor(end - clock.elapsed());
            freeThreads.add(blocked);
            running = blocked;
          }
        };
  }

  private void open(int count, double hz) {
    for (int i = 0; i < count; i++) {
      int room = rooms.size();
      FakeTarget target =
          new FakeTarget(
              frame -> {
                frames.add(new Frame(room, running.index, clock.elapsed()));
                if (room == 0) {
                  inFirstRoom.run();
                }
                inEachRoom.accept(room);
              });
      rooms.add(scheduler.add(target, FrameRate.hz(hz, 5)));
    }
  }

  private void runFor(long nanos) {
    long end = clock.elapsed() + nanos;
    while (true) {
      long idle = Long.MAX_VALUE;
      for (Worker worker : List.copyOf(freeThreads)) {
        idle = Math.min(idle, freeThreads.contains(worker) ? work(worker) : 0);
      }
      if (clock.elapsed() >= end) {
        return;
      }
      clock.advance(Math.min(idle, end - clock.elapsed()));
    }
  }

  /** Runs a thread until it would sleep, and returns for how long. */
  private long work(Worker worker) {
    while (true) {
      if (!scheduler.next(worker)) {
        freeThreads.remove(worker);
        return Long.MAX_VALUE;
      }
      if (!worker.isBusy()) {
        return worker.idleNanos;
      }
      Worker added = scheduler.isSpare(worker) ? scheduler.addSpareAfter(worker) : null;
      if (added != null) {
        freeThreads.add(added);
      }
      rounds++;
      running = worker;
      for (ScheduledLoop loop : worker.loops) {
        loop.runIfDue(clock.nanoTime());
      }
    }
  }

  private <K> Map<K, Long> count(Function<Frame, K> key) {
    return frames.stream().collect(groupingBy(key, counting()));
  }

  @Test
  void loopThatIsRemovedGetsNoFrameFromARoundAlreadyTaken() {
    open(1, 20);
    ScheduledLoop room = rooms.get(0);
    assertThat(scheduler.isEmpty()).isFalse();
    assertThat(scheduler.remove(room)).isFalse();
    assertThat(scheduler.isEmpty()).isTrue();
    clock.advance(PERIOD);
    room.runIfDue(clock.nanoTime());
    assertThat(frames).isEmpty();
  }

  @Test
  void threadsOfAClosedPoolEndOnceTheyOutnumberItsLoops() {
    open(5, 20);
    scheduler.close();
    assertThat(rooms.stream().map(scheduler::remove))
        .containsExactly(false, false, true, true, true);
  }

  @Test
  void drainThatIsAskedForTwiceTakesOneRound() {
    open(1, 20);
    scheduler.drainSoon(rooms.get(0));
    scheduler.drainSoon(rooms.get(0));
    Worker worker = freeThreads.get(1);
    scheduler.next(worker);
    assertThat(worker.loops).containsExactly(rooms.get(0));
    scheduler.next(worker);
    assertThat(worker.loops).isEmpty();
  }
}
