package io.gameloop.examples.crossroads;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import io.gameloop.coroutine.Routine;
import java.time.Duration;
import java.util.Locale;

/** The light, and the routine that changes it for ever. */
final class TrafficLight {
  private enum Color {
    RED,
    GREEN,
    YELLOW
  }

  private final Timeline timeline;
  private Color color = Color.RED;

  TrafficLight(Timeline timeline) {
    this.timeline = timeline;
  }

  boolean isGreen() {
    return color == Color.GREEN;
  }

  Routine cycle() {
    return sequence(
            show(Color.RED, ofSeconds(2)),
            show(Color.GREEN, ofSeconds(1)),
            show(Color.YELLOW, ofMillis(500)))
        .loop();
  }

  private Routine show(Color next, Duration time) {
    return sequence(action(() -> turn(next)), delay(time));
  }

  private void turn(Color next) {
    color = next;
    timeline.say("The light turns " + next.name().toLowerCase(Locale.ROOT));
  }
}
