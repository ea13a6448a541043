package io.gameloop.model;

import static io.gameloop.GameState.OFF;
import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static io.gameloop.GameState.STOP;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import java.util.HashSet;
import java.util.Set;

/** The table of transitions, as a function of the calls made and of which of them failed. */
final class GameModel {
  enum Kind {
    INITIALIZE,
    START,
    PAUSE_FOR,
    RESUME_FOR,
    RESUME_ALL,
    HALT,
    RESTART,
    PAUSE_CHANNEL,
    RESUME_CHANNEL
  }

  record Request(Kind kind, PauseReason reason, String channel) {}

  GameState state = OFF;
  final Set<PauseReason> reasons = new HashSet<>();
  final Set<String> pausedChannels = new HashSet<>();

  boolean isStarted() {
    return state == PLAY || state == PAUSE;
  }

  boolean isPaused(String channel) {
    return state == PAUSE || pausedChannels.contains(channel);
  }

  /** Only an init or a start can fail; the rest finish even if cancelled. */
  void apply(Request request, boolean failed) {
    switch (request.kind()) {
      case INITIALIZE -> {}
      case START -> state = isStarted() || failed ? state : PLAY;
      case PAUSE_FOR -> changeReasons(() -> reasons.add(request.reason()));
      case RESUME_FOR -> changeReasons(() -> reasons.remove(request.reason()));
      case RESUME_ALL ->
          changeReasons(() -> reasons.removeIf(each -> each.kind() == PauseReason.Kind.MANUAL));
      case HALT -> {
        if (isStarted()) {
          clearPausesAndEnter(STOP);
        }
      }
      case RESTART -> clearPausesAndEnter(!failed ? PLAY : state == OFF ? OFF : STOP);
      case PAUSE_CHANNEL -> pausedChannels.add(request.channel());
      case RESUME_CHANNEL -> pausedChannels.remove(request.channel());
    }
  }

  private void changeReasons(Runnable change) {
    if (isStarted()) {
      change.run();
      state = reasons.isEmpty() ? PLAY : PAUSE;
    }
  }

  private void clearPausesAndEnter(GameState next) {
    reasons.clear();
    pausedChannels.clear();
    state = next;
  }
}
