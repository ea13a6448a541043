package io.gameloop.internal.loop;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameState;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.LoopThread;
import java.util.ArrayDeque;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Implements {@code stepPaused}: runs single frames of a paused game as if it were playing. */
public final class PausedStepper {
  private record Request(int frames, LoopFuture<Void> future) {}

  private final LoopThread thread;
  private final GameStatus game;

  /** Null until the first request, so that other loops' frames have less to read. */
  private @Nullable ArrayDeque<Request> requests;

  PausedStepper(LoopThread thread, GameStatus game) {
    this.thread = thread;
    this.game = game;
  }

  /** Any thread may call it. */
  public CompletableFuture<Void> request(int frames) {
    LoopFuture<Void> future = thread.newFuture("stepPaused(" + frames + ")");
    if (!thread.submit(Journal.HARMLESS, () -> add(new Request(frames, future)))) {
      future.settle(null);
    }
    return future;
  }

  private void add(Request request) {
    if (requests == null) {
      requests = new ArrayDeque<>();
    }
    requests.add(request);
  }

  boolean hasRequests() {
    return requests != null && !requests.isEmpty();
  }

  /** Called outside any frame. Steps that these frames ask for wait for the next call. */
  void runRequests(Runnable step) {
    for (int left = requests == null ? 0 : requests.size(); left > 0; left--) {
      Request request = requireNonNull(requests).removeFirst();
      try {
        for (int i = 0; i < request.frames() && mayStep() && !request.future().isCancelled(); i++) {
          step.run();
        }
        request.future().settle(null);
      } catch (Throwable escaping) {
        request.future().settle(escaping);
        throw escaping;
      }
    }
  }

  private boolean mayStep() {
    return game.state() == GameState.PAUSE && !game.isHalted();
  }
}
