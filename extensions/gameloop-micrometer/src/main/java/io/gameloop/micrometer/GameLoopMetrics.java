package io.gameloop.micrometer;

import static java.util.Objects.requireNonNull;

import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Publishes the counters of a loop, or of all rooms of a server together.
 *
 * <pre>{@code
 * GameLoopMetrics.of(loop).bindTo(registry);
 * }</pre>
 *
 * <p>Each meter's name begins with {@code gameloop.}, and it has the one tag {@code loop}. Rooms
 * share their meters, so the number of series does not grow with them. Meters are read on the
 * registry's thread from {@link GameLoop#stats}: they add nothing to a frame, and still answer when
 * a loop is stuck.
 *
 * <p>Any thread may call any method. The registry keeps the loop reachable until {@link #close}.
 */
public final class GameLoopMetrics implements MeterBinder, AutoCloseable {
  private final Tags tags;
  private final StatsAggregator aggregator = new StatsAggregator();
  private final @Nullable GameRooms rooms;
  private final List<Runnable> closeActions = new ArrayList<>();
  private boolean closed;

  private GameLoopMetrics(String name, @Nullable GameRooms rooms) {
    this.tags = Tags.of("loop", name);
    this.rooms = rooms;
  }

  /**
   * Creates the metrics of one loop, tagged with the name in its configuration.
   *
   * @param loop the loop, whose counts so far are included
   * @return metrics to {@linkplain #bindTo bind}
   */
  public static GameLoopMetrics of(GameLoop loop) {
    GameLoopMetrics metrics =
        new GameLoopMetrics(requireNonNull(loop, "loop").getConfig().getName(), null);
    metrics.aggregator.add(loop);
    return metrics;
  }

  /**
   * Creates the metrics of a server's rooms, present and future. What a room has counted stays in
   * the totals when it closes, even if no one read them while it was open.
   *
   * @param rooms the rooms
   * @param name the value of the tag {@code loop}, such as {@code "matches"}
   * @return metrics to {@linkplain #bindTo bind}
   * @throws IllegalArgumentException if the name is blank
   */
  public static GameLoopMetrics of(GameRooms rooms, String name) {
    requireNonNull(rooms, "rooms");
    if (requireNonNull(name, "name").isBlank()) {
      throw new IllegalArgumentException("name must not be blank, but is \"" + name + "\"");
    }
    GameLoopMetrics metrics = new GameLoopMetrics(name, rooms);
    metrics.closeActions.add(rooms.watch(room -> metrics.aggregator.add(room.loop()))::close);
    return metrics;
  }

  /**
   * Registers the meters. One instance may be bound to several registries.
   *
   * @param registry where to register them
   * @throws IllegalStateException after {@link #close}
   */
  @Override
  public synchronized void bindTo(MeterRegistry registry) {
    requireNonNull(registry, "registry");
    if (closed) {
      throw new IllegalStateException(
          "These metrics are closed. Make new ones with GameLoopMetrics.of.");
    }
    RegisteredMeters meters = new RegisteredMeters(registry, tags);
    meters.addLoops(aggregator);
    if (rooms != null) {
      meters.addRooms(rooms);
    }
    closeActions.add(meters::removeAll);
  }

  /** Removes the meters from their registries. A second call does nothing. */
  @Override
  public synchronized void close() {
    closed = true;
    closeActions.forEach(Runnable::run);
    closeActions.clear();
  }
}
