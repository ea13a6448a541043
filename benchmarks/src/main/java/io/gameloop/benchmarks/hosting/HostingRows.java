package io.gameloop.benchmarks.hosting;

import static io.gameloop.benchmarks.run.Unit.BYTES;
import static io.gameloop.benchmarks.run.Unit.CORE;
import static io.gameloop.benchmarks.run.Unit.NANOS;
import static io.gameloop.benchmarks.run.Unit.ROOMS;
import static io.gameloop.benchmarks.run.Unit.SHARE;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The table's rows about adapters and pools. */
public final class HostingRows {
  private static final String FIXED_RATE = "scheduleAtFixedRate";
  private static final String TASK_EACH = "a scheduled task for each";
  private static final List<String> HOSTS = List.of("POOL", "EXECUTOR");

  private HostingRows() {}

  public static List<Row> pacing(Lab lab) {
    Figures figures = lab.probe(PacingProbe.class, "60 Hz");
    return List.of(
        Row.of("Lateness at 60 Hz, median", NANOS, figures.get("adapter p50"))
            .against(FIXED_RATE, figures.get("executor p50")),
        Row.of("Lateness at 60 Hz, p99", NANOS, figures.get("adapter p99"))
            .against(FIXED_RATE, figures.get("executor p99"))
            .atMost(0.25)
            .headline("Lateness of a frame at 60 Hz, p99"),
        Row.of("CPU to keep that pace", CORE, figures.get("adapter cores")).atMost(0.02));
  }

  public static List<Row> rooms(Lab lab) {
    Figures cores = new Figures();
    for (String host : lab.inTurn(HOSTS)) {
      cores.put(host, lab.probe(IdleRoomsProbe.class, host).get("cores"));
    }
    return List.of(
        Row.of("5,000 idle rooms at 20 Hz on 2 threads", CORE, cores.get("POOL"))
            .against(TASK_EACH, cores.get("EXECUTOR"))
            .atMost(0.33)
            .headline("CPU time of 5,000 idle rooms at 20 Hz"),
        Row.of(
                "p99 lateness of 500 rooms beside a slow one",
                NANOS,
                lab.probe(SlowRoomProbe.class, "POOL").get("p99"))
            .atMost(5e6));
  }

  public static List<Row> isolation(Lab lab) {
    Figures figures = lab.probe(FramesKeptProbe.class, "POOL");
    List<Row> rows = new ArrayList<>();
    for (FramesKeptProbe.Fault fault : FramesKeptProbe.Fault.values()) {
      String work = "Frames kept beside 2 " + fault.name().toLowerCase(Locale.ROOT) + " rooms";
      rows.add(Row.of(work, SHARE, figures.get(fault.name())).atLeast(0.95));
    }
    return rows;
  }

  public static List<Row> recording(Lab lab) {
    Figures figures = lab.probe(RecordingProbe.class, "default");
    double added = figures.get("cores added");
    double without = figures.get("cores without");
    return List.of(
        Row.of("CPU that the events add, 1,000 rooms", CORE, added).atMost(0.02),
        Row.of("CPU of those rooms with the events", CORE, without + added)
            .against("the events turned off", without),
        Row.of("Recorded in a second", BYTES, figures.get("bytes a second")));
  }

  public static List<Row> capacity(Lab lab) {
    Figures figures = lab.probe(CapacityProbe.class, String.join(",", lab.inTurn(HOSTS)));
    Row held = Row.of("Busy rooms held with p99 under 5 ms", ROOMS, figures.get("POOL"));
    return List.of(
        held.against(TASK_EACH, figures.get("EXECUTOR")).atLeast(1),
        held.against("2 cores doing nothing else", figures.get("ceiling")).atLeast(0.85),
        Row.of("The same rooms back to back, with no host", ROOMS, figures.get("unpaced"))
            .against("2 cores doing nothing else", figures.get("ceiling")));
  }
}
