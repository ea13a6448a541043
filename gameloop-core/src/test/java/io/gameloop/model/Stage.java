package io.gameloop.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;

/**
 * What the parts of a run share: the real loop, the trace, and the operations that wait for a
 * callback. The loop catches what a callback throws, so a failed check is kept to be thrown later.
 */
final class Stage {
  /** The one exception that callbacks throw on purpose. */
  static final class PlannedFailure extends RuntimeException {
    PlannedFailure() {
      super("planned", null, false, false);
    }
  }

  final GameLoop loop =
      new GameLoop(
          GameLoopConfig.defaults()
              .withFixedTimestep(Channels.STEP)
              .withLogger((level, message, cause) -> {}));
  final Owner root = new Owner(loop);

  private final List<String> trace = new ArrayList<>();
  private final Map<Op.Site, Deque<Op>> planted = new EnumMap<>(Op.Site.class);
  private final List<CompletableFuture<?>> promised = new ArrayList<>();
  private final List<CompletableFuture<?>> promisedByTheEnd = new ArrayList<>();
  private final BiConsumer<Op, Elements.Caller> performer;
  private Throwable violation;
  private int depth;
  private boolean closing;
  private boolean calm;
  private boolean quiet;

  Stage(BiConsumer<Op, Elements.Caller> performer) {
    this.performer = performer;
    for (Op.Site site : Op.Site.values()) {
      planted.put(site, new ArrayDeque<>());
    }
    loop.onError(
        error -> {
          if (!(error.cause() instanceof PlannedFailure)) {
            violated(error.cause());
          }
        });
  }

  void plant(Op op) {
    planted.get(op.site()).add(op);
  }

  void callback(Op.Site site, String name, Runnable checks) {
    callback(site, name, null, checks);
  }

  /** Runs a callback's checks, then perhaps an operation that was waiting for such a callback. */
  void callback(Op.Site site, String name, Elements.Caller caller, Runnable checks) {
    trace(name);
    depth++;
    try {
      check(
          () -> {
            assertThat(loop.isLoopThread()).isTrue();
            checks.run();
            Deque<Op> waiting = planted.get(site);
            int odds = site == Op.Site.TICK ? 12 : 2;
            while (!quiet
                && !waiting.isEmpty()
                && new Dice(waiting.peek().dice() + trace.size()).oneIn(odds)) {
              performer.accept(waiting.remove(), caller);
            }
          });
    } finally {
      depth--;
    }
  }

  void check(Runnable checks) {
    try {
      checks.run();
    } catch (PlannedFailure failure) {
      throw failure;
    } catch (RuntimeException | AssertionError e) {
      violated(e);
    }
  }

  private void violated(Throwable cause) {
    if (violation == null) {
      List<String> tail = trace.subList(Math.max(0, trace.size() - 80), trace.size());
      violation = new AssertionError(cause + "\nafter\n" + String.join("\n", tail), cause);
    }
  }

  void throwAnyViolation() {
    if (violation != null) {
      throw (AssertionError) violation;
    }
  }

  /** Runs with callbacks that perform no operations. */
  void quietly(Runnable action) {
    quiet = true;
    action.run();
    quiet = false;
  }

  /** Notes a future that must be done once all slow work is. */
  <F extends CompletableFuture<?>> F promised(F future) {
    promised.add(future);
    return future;
  }

  /** Notes a future that must be done once the loop is closed. */
  void promisedByTheEnd(CompletableFuture<?> future) {
    promisedByTheEnd.add(future);
  }

  void checkPromises() {
    if (isClosing()) {
      promised.addAll(promisedByTheEnd);
    }
    assertThat(promised.stream().filter(future -> !future.isDone())).as("open futures").isEmpty();
    promised.clear();
  }

  void trace(String entry) {
    trace.add("  ".repeat(depth) + entry);
  }

  List<String> trace() {
    return trace;
  }

  boolean isOutside() {
    return depth == 0;
  }

  void closeLoop() {
    closing = true;
    promised(loop.closeAsync());
  }

  boolean isClosing() {
    return closing;
  }

  /** Whether nothing in this frame has changed, or may change, what runs. */
  boolean isCalm() {
    return calm;
  }

  void setCalm(boolean calm) {
    this.calm = calm;
  }
}
