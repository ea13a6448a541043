package io.gameloop.examples.balls;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import java.util.List;

/**
 * What the HUD shows.
 *
 * @param reasons in order of name
 * @param hudSeconds the HUD's own clock, which neither a pause nor slow motion touches
 */
public record Status(
    GameState state,
    List<PauseReason> reasons,
    boolean gameplayPaused,
    float timeScale,
    int score,
    float secondsLeft,
    float hudSeconds) {
  /** Returns the reasons as words, such as "DIALOG + MENU". */
  public String reasonsText() {
    return reasons.isEmpty()
        ? "none"
        : String.join(" + ", reasons.stream().map(PauseReason::name).toList());
  }
}
