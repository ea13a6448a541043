package io.gameloop.debugger;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.diagnostics.LoopStats;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * What the page shows of all rooms. It reads only their counters, so it holds up none, and a stuck
 * one does not hold it up. Browsers share a reading, which lasts longer the more rooms there are.
 */
final class RoomList {
  private static final Duration SHORTEST_LIFE = Duration.ofMillis(200);
  private static final Duration LIFE_FOR_EACH_ROOM = Duration.ofNanos(300_000);
  private static final int MOST_REASONS = 5;

  /** Each but the id puts the worst first. */
  enum Sort {
    TROUBLE,
    ID,
    P99,
    OVERRUNS,
    ERRORS,
    QUEUE,
    ELEMENTS
  }

  /** Which rooms are listed. */
  enum State {
    ALL,
    PLAYING,
    PAUSED,
    NOT_STARTED;

    boolean includes(GameState state) {
      return switch (this) {
        case ALL -> true;
        case PLAYING -> state == GameState.PLAY;
        case PAUSED -> state == GameState.PAUSE;
        case NOT_STARTED -> state != GameState.PLAY && state != GameState.PAUSE;
      };
    }
  }

  private record Room(
      String id,
      GameState state,
      String subState,
      List<String> pauseReasons,
      Pulse pulse,
      Duration p99,
      long overruns,
      long errors,
      int queueDepth,
      int elements) {

    static Room of(WatchedLoop room) {
      LoopStats stats = room.loop().stats();
      return new Room(
          room.id(),
          stats.state(),
          room.loop().getSubState(),
          room.loop().getPauseReasons().stream()
              .limit(MOST_REASONS)
              .map(PauseReason::name)
              .toList(),
          Pulse.of(stats),
          stats.frameTimes().percentile(99),
          stats.overruns(),
          stats.errors(),
          stats.queueDepth(),
          stats.elements());
    }

    Json json() {
      return new Json()
          .put("id", id)
          .put("state", state)
          .put("subState", subState)
          .put("pauseReasons", pauseReasons)
          .put("pulse", pulse)
          .put("p99", p99)
          .put("overruns", overruns)
          .put("errors", errors)
          .put("queueDepth", queueDepth)
          .put("elements", elements);
    }
  }

  private final Loops loops;
  private List<Room> byId = List.of();
  private long staleAtNanos = System.nanoTime();

  RoomList(Loops loops) {
    this.loops = loops;
  }

  Json view(Page page, Sort sort, State state) {
    List<Room> all = read();
    List<Room> matching =
        all.stream()
            .filter(room -> state.includes(room.state()) && page.matches(room.id()))
            .sorted(order(sort))
            .toList();
    List<ClusterRooms.Room> elsewhere = elsewhere(all);
    List<Supplier<Json>> rows = new ArrayList<>();
    for (Room room : matching) {
      rows.add(() -> room.json().put("placement", loops.placement(room.id())));
    }
    for (ClusterRooms.Room room : elsewhere) {
      if (state == State.ALL && page.matches(room.id())) {
        rows.add(
            () ->
                new Json()
                    .put("id", room.id())
                    .put("elsewhere", true)
                    .put("placement", room.json()));
      }
    }
    return new Json()
        .put("kind", "rooms")
        .put("open", all.size())
        .put("max", loops.maxRooms())
        .put("stuck", all.stream().filter(room -> room.pulse() == Pulse.STUCK).count())
        .put("starved", all.stream().filter(room -> room.pulse() == Pulse.STARVED).count())
        .put("paused", all.stream().filter(room -> room.state() == GameState.PAUSE).count())
        .put("errors", all.stream().mapToLong(Room::errors).sum())
        .put("overruns", all.stream().mapToLong(Room::overruns).sum())
        .put("elements", all.stream().mapToLong(Room::elements).sum())
        .put("clustered", loops.cluster().isPresent())
        .put("clusterProblem", loops.cluster().map(ClusterRooms::problem))
        .put("elsewhere", elsewhere.size())
        .put("pageSize", Page.SIZE)
        .put("listsEvery", life(all))
        .put("rooms", Rows.list(rows.size(), page.of(rows), Supplier::get));
  }

  /** The rooms of the cluster that do not run in this JVM. */
  private List<ClusterRooms.Room> elsewhere(List<Room> here) {
    Optional<ClusterRooms> cluster = loops.cluster();
    if (cluster.isEmpty()) {
      return List.of();
    }
    Set<String> ids = here.stream().map(Room::id).collect(Collectors.toSet());
    return cluster.get().all().stream().filter(room -> !ids.contains(room.id())).toList();
  }

  private synchronized List<Room> read() {
    if (System.nanoTime() - staleAtNanos >= 0) {
      byId = loops.all().stream().map(Room::of).sorted(Comparator.comparing(Room::id)).toList();
      staleAtNanos = System.nanoTime() + life(byId).toNanos();
    }
    return byId;
  }

  private static Duration life(List<Room> rooms) {
    return SHORTEST_LIFE.plus(LIFE_FOR_EACH_ROOM.multipliedBy(rooms.size()));
  }

  private static Comparator<Room> order(Sort sort) {
    return switch (sort) {
      case TROUBLE ->
          Comparator.comparing(Room::pulse)
              .thenComparing(room -> room.errors() == 0)
              .thenComparing(room -> room.state() != GameState.PAUSE);
      case ID -> Comparator.comparing(Room::id);
      case P99 -> Comparator.comparing(Room::p99).reversed();
      case OVERRUNS -> Comparator.comparingLong(Room::overruns).reversed();
      case ERRORS -> Comparator.comparingLong(Room::errors).reversed();
      case QUEUE -> Comparator.comparingInt(Room::queueDepth).reversed();
      case ELEMENTS -> Comparator.comparingInt(Room::elements).reversed();
    };
  }
}
