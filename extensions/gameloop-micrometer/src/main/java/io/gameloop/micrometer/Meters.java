package io.gameloop.micrometer;

import io.gameloop.inject.GameRooms;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.FunctionTimer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.TimeGauge;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * The meters in one registry. Micrometer holds a meter's object weakly and its function strongly,
 * so each function here captures its source: a user need not keep the binder.
 */
final class Meters {
  private static final String PREFIX = "gameloop.";

  private final MeterRegistry registry;
  private final Tags tags;
  private final List<Meter> registered = new ArrayList<>();

  Meters(MeterRegistry registry, Tags tags) {
    this.registry = registry;
    this.tags = tags;
  }

  void addLoops(Census census) {
    registered.add(
        FunctionTimer.builder(
                PREFIX + "frames",
                census,
                unused -> census.total(Count.FRAMES),
                unused -> census.total(Count.FRAME_NANOS),
                TimeUnit.NANOSECONDS)
            .description("Frames, and the time that their work took")
            .tags(tags)
            .register(registry));
    time(
        "frame.p99",
        "The 99th percentile of the latest 256 frames, in the worst loop",
        () -> census.levels().p99());
    time(
        "frame.longest",
        "The longest of the latest 256 frames, in the worst loop",
        () -> census.levels().longest());
    time(
        "stall",
        "How long the next frame is overdue, in the worst loop",
        () -> census.levels().stall());
    counter("overruns", "Frames that took longer than their period", census, Count.OVERRUNS);
    counter("steps.dropped", "Fixed steps beyond the cap of a frame", census, Count.DROPPED_STEPS);
    counter("frames.dropped", "Frames that an adapter dropped", census, Count.DROPPED_FRAMES);
    counter("errors", "Callbacks that failed", census, Count.ERRORS);
    counter(
        "commands.unhandled", "Commands that found no handler", census, Count.UNHANDLED_COMMANDS);
    gauge("queue.depth", "Tasks, commands and calls that wait", () -> census.levels().queueDepth());
    gauge("elements", "Registered elements", () -> census.levels().elements());
    gauge("scheduled", "Pending timers and coroutines", () -> census.levels().scheduled());
  }

  void addRooms(GameRooms rooms) {
    gauge("rooms", "Rooms, with those that are opening or closing", rooms::size);
    gauge("rooms.limit", "The most rooms that may exist at once", rooms::getMaxRooms);
  }

  private void counter(String name, String description, Census census, Count count) {
    registered.add(
        FunctionCounter.builder(PREFIX + name, census, unused -> census.total(count))
            .description(description)
            .tags(tags)
            .register(registry));
  }

  private void gauge(String name, String description, Supplier<Number> value) {
    registered.add(
        Gauge.builder(PREFIX + name, value).description(description).tags(tags).register(registry));
  }

  private void time(String name, String description, Supplier<Number> nanos) {
    registered.add(
        TimeGauge.builder(PREFIX + name, nanos, TimeUnit.NANOSECONDS)
            .description(description)
            .tags(tags)
            .register(registry));
  }

  void removeAll() {
    registered.forEach(registry::remove);
  }
}
