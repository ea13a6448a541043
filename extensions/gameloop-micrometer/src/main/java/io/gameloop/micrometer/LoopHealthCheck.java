package io.gameloop.micrometer;

import io.gameloop.GameState;
import io.gameloop.diagnostics.LoopStats;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/**
 * Checks the loops of a context for the health indicator of Boot 3 or 4. It never waits for a loop.
 */
final class LoopHealthCheck {
  /** Boot drops the suffix, and shows the indicator as "gameLoop". */
  static final String BEAN = "gameLoopHealthIndicator";

  /** The key of its properties, below {@code management.health}. */
  static final String KEY = "gameloop";

  private static final String TIMEOUT = "management.health." + KEY + ".stall-timeout";
  private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(5);
  private static final int MAX_LOOPS_NAMED = 10;

  private record Stalled(String name, boolean inFrame, Duration overdue) {
    String description() {
      return name
          + (inFrame ? ": stuck in a frame, " : ": given no frames, ")
          + overdue.toMillis()
          + " ms overdue";
    }
  }

  private final ListableBeanFactory beans;
  private final Duration timeout;

  LoopHealthCheck(ListableBeanFactory beans, Environment environment) {
    this.beans = beans;
    this.timeout =
        Binder.get(environment).bind(TIMEOUT, Duration.class).orElseGet(() -> DEFAULT_TIMEOUT);
    if (timeout.isNegative() || timeout.isZero()) {
      throw new IllegalArgumentException(TIMEOUT + " must be above 0, but is " + timeout);
    }
  }

  /** Checks the loops, and passes Boot's status code and the details to the given factory. */
  <H> H evaluate(BiFunction<String, Map<String, Object>, H> health) {
    GameBeans found = GameBeans.in(beans);
    List<GameLoop> loops = new ArrayList<>(found.loops());
    found.rooms().values().forEach(rooms -> rooms.list().forEach(room -> loops.add(room.loop())));
    List<LoopStats> all = loops.stream().map(GameLoop::stats).toList();
    // Stuck loops come first, because the others may only be waiting for their threads.
    List<Stalled> stalled =
        all.stream()
            .map(stats -> new Stalled(stats.name(), stats.inFrame(), Stalls.overdue(stats)))
            .filter(loop -> loop.overdue().compareTo(timeout) > 0)
            .sorted(
                Comparator.comparing(Stalled::inFrame).thenComparing(Stalled::overdue).reversed())
            .toList();
    // Rooms end all the time, but the application's own loop will never have a frame again.
    List<String> destroyed =
        found.loops().stream()
            .filter(loop -> loop.getState() == GameState.DESTROYED)
            .map(loop -> loop.getConfig().getName() + ": destroyed")
            .toList();
    List<String> causes =
        Stream.concat(destroyed.stream(), stalled.stream().map(Stalled::description))
            .limit(MAX_LOOPS_NAMED)
            .toList();

    Map<String, Object> details = new LinkedHashMap<>();
    details.put("loops", loops.size());
    details.put("stalled", stalled.size());
    details.put("droppedFrames", all.stream().mapToLong(LoopStats::droppedFrames).sum());
    List<String> dropping =
        all.stream()
            .filter(stats -> stats.droppedFrames() > 0)
            .sorted(Comparator.comparingLong(LoopStats::droppedFrames).reversed())
            .limit(MAX_LOOPS_NAMED)
            .map(stats -> stats.name() + ": " + stats.droppedFrames() + " frames")
            .toList();
    if (!dropping.isEmpty()) {
      details.put("mostDropped", dropping);
    }
    if (!causes.isEmpty()) {
      details.put("causes", causes);
    }
    return health.apply(causes.isEmpty() ? "UP" : "DOWN", details);
  }
}
