package io.gameloop.benchmarks.events;

import static io.gameloop.benchmarks.run.Unit.BYTES;
import static io.gameloop.benchmarks.run.Unit.NANOS;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The table's rows about events. */
public final class EventRows {
  private EventRows() {}

  public static List<Row> events(Lab lab) {
    Figures times = lab.jmh(PublishBenchmark.class);
    double bytes = lab.probe(PublishAllocationProbe.class, Bus.GAMELOOP.name()).get("bytes");
    List<Row> rows = new ArrayList<>();
    rows.addAll(publish("Publish to 1 listener", times, 1));
    rows.addAll(publish("Publish to 10 listeners", times, 10));
    rows.add(
        Row.of("The same with no bus: a list of 10", NANOS, times.get("publish PLAIN_LIST 10"))
            .against("Guava EventBus", times.get("publish GUAVA 10")));
    rows.add(Row.of("Allocated by 1,000 publishes to 10, warm", BYTES, bytes).atMost(0));
    return rows;
  }

  private static List<Row> publish(String work, Figures times, int listeners) {
    ToDoubleFunction<Bus> time = bus -> times.get("publish " + bus + " " + listeners);
    double guava = time.applyAsDouble(Bus.GUAVA);
    double mbassador = time.applyAsDouble(Bus.MBASSADOR);
    double greenrobot = time.applyAsDouble(Bus.GREENROBOT);
    Row inTick = Row.of(work, NANOS, time.applyAsDouble(Bus.GAMELOOP));
    return List.of(
        inTick.against("Guava EventBus", guava).atMost(0.2),
        inTick.against("MBassador, greenrobot", mbassador, greenrobot).atMost(1),
        Row.of(work + ", between frames", NANOS, time.applyAsDouble(Bus.GAMELOOP_BETWEEN_FRAMES))
            .against("Guava EventBus, MBassador, greenrobot", guava, mbassador, greenrobot));
  }
}
