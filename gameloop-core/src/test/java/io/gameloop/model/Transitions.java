package io.gameloop.model;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameState.OFF;
import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static io.gameloop.PauseReason.FOCUS;
import static io.gameloop.PauseReason.MENU;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.model.GameModel.Kind;
import io.gameloop.model.GameModel.Request;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * Asks for transitions, and follows their futures to know which are over and which is running.
 *
 * <p>A cancelled future is done before its transition is. So each transition has a fence before it:
 * a call that changes nothing, whose future shows that all before it has ended.
 */
final class Transitions {
  private static final List<PauseReason> REASONS = List.of(PauseReason.MANUAL, MENU, FOCUS);
  private static final Request FENCE =
      new Request(Kind.RESUME_FOR, PauseReason.custom("never given"), DEFAULT);

  private static final class Asked {
    final Request request;
    CompletableFuture<Void> future = new CompletableFuture<>();

    Asked(Request request) {
      this.request = request;
    }

    boolean isFence() {
      return request.equals(FENCE);
    }
  }

  final GameModel game = new GameModel();
  private final List<Asked> queue = new ArrayList<>();
  private final Set<String> announcedPauses = new HashSet<>();
  private final Stage stage;
  private final GameLoop loop;
  private GameState announced = OFF;

  Transitions(Stage stage) {
    this.stage = stage;
    this.loop = stage.loop;
    loop.onStateChanged(
        state -> {
          announced = state;
          stage.callback(Op.Site.LISTENER, state.name(), () -> {});
        });
    loop.onChannelStateChanged(
        (channel, state) -> {
          boolean changed =
              state == PAUSE ? announcedPauses.add(channel) : announcedPauses.remove(channel);
          stage.callback(
              Op.Site.LISTENER, channel + ":" + state, () -> assertThat(changed).isTrue());
        });
  }

  void askAtRandom(Dice dice) {
    Kind kind = dice.oneIn(5) ? Kind.START : dice.among(List.of(Kind.values()));
    ask(new Request(kind, dice.among(REASONS), dice.among(Channels.NAMES)));
  }

  void ask(Request request) {
    do {
      enqueue(FENCE);
    } while (!queue.get(queue.size() - 1).isFence());
    stage.trace(request.toString());
    enqueue(request);
  }

  private void enqueue(Request request) {
    Asked asked = new Asked(request);
    queue.add(asked);
    asked.future = stage.promised(call(request));
  }

  private CompletableFuture<Void> call(Request request) {
    boolean plain = request.reason().equals(PauseReason.MANUAL);
    return switch (request.kind()) {
      case INITIALIZE -> loop.initializeAsync();
      case START -> loop.startAsync();
      case PAUSE_FOR -> plain ? loop.pauseAsync() : loop.pauseFor(request.reason());
      case RESUME_FOR -> plain ? loop.resumeAsync() : loop.resumeFor(request.reason());
      case RESUME_ALL -> loop.resumeAllAsync();
      case HALT -> loop.stopAsync();
      case RESTART -> loop.restartAsync();
      case PAUSE_CHANNEL -> loop.pauseChannelAsync(request.channel());
      case RESUME_CHANNEL -> loop.resumeChannelAsync(request.channel());
    };
  }

  /** Cancels a queued transition or, between frames, where it surely has begun, the running one. */
  void cancelAtRandom(Dice dice) {
    if (stage.isOutside()) {
      loop.drain();
      catchUp();
    }
    List<Asked> open = queue.stream().filter(a -> !a.isFence() && !a.future.isDone()).toList();
    dice.withOneOf(
        open,
        asked -> {
          int place = queue.indexOf(asked);
          if (place > 0 && !queue.get(place - 1).future.isDone()) {
            queue.remove(asked);
            asked.future.cancel(false);
          } else if (stage.isOutside()) {
            enqueue(FENCE);
            asked.future.cancel(false);
            loop.drain();
          }
        });
  }

  /** Applies the transitions that are over, and compares the loop with the result. */
  void catchUp() {
    if (stage.isClosing()) {
      return;
    }
    while (!queue.isEmpty()
        && queue.get(queue.get(0).future.isCancelled() ? 1 : 0).future.isDone()) {
      Asked over = queue.remove(0);
      game.apply(over.request, over.future.isCompletedExceptionally());
    }
    assertThat(queue.stream().skip(1).filter(asked -> asked.future.isDone()))
        .as("transitions that overtook an earlier one")
        .isEmpty();
    assertThat(loop.getState()).isEqualTo(game.state).isEqualTo(announced);
    if (isIdle()) {
      assertThat(loop.getPauseReasons()).isEqualTo(game.reasons);
      assertThat(announcedPauses).isEqualTo(game.pausedChannels);
      assertThat(loop.isInitialized() || !game.isStarted()).as("initialized").isTrue();
      for (String channel : Channels.NAMES) {
        boolean paused = game.isStarted() && game.isPaused(channel);
        assertThat(loop.getChannelState(channel)).isEqualTo(paused ? PAUSE : game.state);
      }
    }
  }

  boolean isIdle() {
    return queue.isEmpty();
  }

  boolean runs(String channel, boolean tickWhenPaused) {
    Request running = isIdle() ? FENCE : queue.get(0).request;
    boolean halting = Set.of(Kind.PAUSE_FOR, Kind.HALT, Kind.RESTART).contains(running.kind());
    boolean pausing = running.kind() == Kind.PAUSE_CHANNEL && running.channel().equals(channel);
    return !pausing
        && !announcedPauses.contains(channel)
        && (tickWhenPaused || (game.state == PLAY && !halting));
  }
}
