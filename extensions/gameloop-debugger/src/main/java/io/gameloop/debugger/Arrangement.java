package io.gameloop.debugger;

import io.gameloop.diagnostics.CallbackSnapshot;
import io.gameloop.diagnostics.ElementSnapshot;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** How a browser wants a loop's lists sorted, and which systems it wants to see. */
record Arrangement(Order order, Status status) {
  /** The loop's own order with every row, for which a snapshot of one page is enough. */
  static final Arrangement PLAIN = new Arrangement(Order.ORDER, Status.ALL);

  /** Each but the loop's own order puts the worst first. */
  enum Order {
    ORDER,
    COST,
    LONGEST,
    ERRORS
  }

  enum Status {
    ALL,
    TICKING,
    NOT_TICKING,
    FAILED
  }

  static Arrangement of(Parameters query) {
    return new Arrangement(query.choice("order", Order.ORDER), query.choice("status", Status.ALL));
  }

  boolean isPlain() {
    return equals(PLAIN);
  }

  List<ElementSnapshot> elements(List<ElementSnapshot> all) {
    Comparator<ElementSnapshot> comparator =
        switch (order) {
          case ORDER -> Comparator.comparingInt(ElementSnapshot::index);
          case COST -> longestFirst(ElementSnapshot::averageTime);
          case LONGEST -> longestFirst(ElementSnapshot::longestTime);
          case ERRORS -> Comparator.comparingLong(ElementSnapshot::errors).reversed();
        };
    return all.stream().filter(this::shows).sorted(comparator).toList();
  }

  /** Timers, coroutines and subscriptions have a cost, but no status and no count of errors. */
  <T extends CallbackSnapshot> List<T> callbacks(List<T> all) {
    return switch (order) {
      case ORDER, ERRORS -> all;
      case COST -> all.stream().sorted(longestFirst(CallbackSnapshot::averageTime)).toList();
      case LONGEST -> all.stream().sorted(longestFirst(CallbackSnapshot::longestTime)).toList();
    };
  }

  private boolean shows(ElementSnapshot element) {
    return switch (status) {
      case ALL -> true;
      case TICKING -> element.ticking();
      case NOT_TICKING -> !element.ticking();
      case FAILED -> element.errors() > 0;
    };
  }

  private static <T> Comparator<T> longestFirst(Function<T, Optional<Duration>> time) {
    return Comparator.comparing(
        row -> time.apply(row).orElse(Duration.ZERO), Comparator.reverseOrder());
  }
}
