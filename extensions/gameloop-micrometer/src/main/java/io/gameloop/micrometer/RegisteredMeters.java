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
 * Adds the meters to one registry, and removes them again. Micrometer holds a meter's object weakly
 * and its function strongly, so each function here captures its source: a user need not keep the
 * binder.
 */
final class RegisteredMeters {
  private static final String PREFIX = "gameloop.";

  private final MeterRegistry registry;
  private final Tags tags;
  private final List<Meter> registered = new ArrayList<>();

  RegisteredMeters(MeterRegistry registry, Tags tags) {
    this.registry = registry;
    this.tags = tags;
  }

  void addLoops(StatsAggregator aggregator) {
    registered.add(
        FunctionTimer.builder(
                PREFIX + "frames",
                aggregator,
                unused -> aggregator.total(CounterKind.FRAMES),
                unused -> aggregator.total(CounterKind.FRAME_NANOS),
                TimeUnit.NANOSECONDS)
            .description("Frames, and the time that their work took")
            .tags(tags)
            .register(registry));
    time(
        "frame.p99",
        "The 99th percentile of the latest 256 frames, in the worst loop",
        () -> aggregator.gauges().p99());
    time(
        "frame.longest",
        "The longest of the latest 256 frames, in the worst loop",
        () -> aggregator.gauges().longest());
    time(
        "stall",
        "How long the next frame is overdue, in the worst loop",
        () -> aggregator.gauges().stall());
    counter(
        "overruns", "Frames that took longer than their period", aggregator, CounterKind.OVERRUNS);
    counter(
        "steps.dropped",
        "Fixed steps beyond the cap of a frame",
        aggregator,
        CounterKind.DROPPED_STEPS);
    counter(
        "frames.dropped", "Frames that an adapter dropped", aggregator, CounterKind.DROPPED_FRAMES);
    counter("errors", "Callbacks that failed", aggregator, CounterKind.ERRORS);
    counter(
        "commands.unhandled",
        "Commands that found no handler",
        aggregator,
        CounterKind.UNHANDLED_COMMANDS);
    gauge(
        "queue.depth",
        "Tasks, commands and calls that wait",
        () -> aggregator.gauges().queueDepth());
    gauge("elements", "Registered elements", () -> aggregator.gauges().elements());
    gauge("scheduled", "Pending timers and coroutines", () -> aggregator.gauges().scheduled());
  }

  void addRooms(GameRooms rooms) {
    gauge("rooms", "Rooms, with those that are opening or closing", rooms::size);
    gauge("rooms.limit", "The most rooms that may exist at once", rooms::getMaxRooms);
  }

  private void counter(
      String name, String description, StatsAggregator aggregator, CounterKind kind) {
    registered.add(
        FunctionCounter.builder(PREFIX + name, aggregator, unused -> aggregator.total(kind))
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
