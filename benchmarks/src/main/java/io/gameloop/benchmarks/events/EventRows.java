package io.gameloop.benchmarks.events;

import static io.gameloop.benchmarks.run.Unit.BYTES;
import static io.gameloop.benchmarks.run.Unit.NANOS;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import java.util.List;

/** The table's rows about events. */
public final class EventRows {
  private static final String GUAVA = "Guava EventBus";

  private EventRows() {}

  public static List<Row> events(Lab lab) {
    Figures nanos =
        lab.alternate(
            PublishSides.class,
            "MBASSADOR 1",
            "GREENROBOT 1",
            "GAMELOOP 1",
            "GUAVA 1",
            "GAMELOOP_BETWEEN_FRAMES 1",
            "MBASSADOR 10",
            "GREENROBOT 10",
            "GAMELOOP 10",
            "GUAVA 10",
            "PLAIN_LIST 10");
    Row one = Row.of("Publish to 1 listener", NANOS, nanos.get("GAMELOOP 1"));
    Row ten = Row.of("Publish to 10 listeners", NANOS, nanos.get("GAMELOOP 10"));
    return List.of(
        one.against(GUAVA, nanos.get("GUAVA 1")).atMost(0.2),
        one.against("MBassador, greenrobot", nanos.get("MBASSADOR 1"), nanos.get("GREENROBOT 1"))
            .atMost(1),
        Row.of(
                "Publish to 1 listener, between frames",
                NANOS,
                nanos.get("GAMELOOP_BETWEEN_FRAMES 1"))
            .against(GUAVA, nanos.get("GUAVA 1")),
        ten.against(GUAVA, nanos.get("GUAVA 10"))
            .atMost(0.2)
            .headline("Publish an event to 10 listeners"),
        ten.against("MBassador, greenrobot", nanos.get("MBASSADOR 10"), nanos.get("GREENROBOT 10"))
            .atMost(1),
        ten.against("a list of 10, with no bus", nanos.get("PLAIN_LIST 10")),
        Row.of("Allocated by a publish to 10", BYTES, nanos.get("GAMELOOP 10 bytes")).atMost(0));
  }
}
