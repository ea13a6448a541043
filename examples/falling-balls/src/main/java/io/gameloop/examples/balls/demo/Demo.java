package io.gameloop.examples.balls.demo;

import io.gameloop.examples.balls.wiring.Wiring;
import java.io.PrintStream;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/** Shows that a container changes only how references are delivered. */
public final class Demo {
  private static final long SEED = 2026;

  private Demo() {}

  public static void main(String[] args) throws InterruptedException {
    Map<Wiring, Outcome> outcomes = new EnumMap<>(Wiring.class);
    for (Wiring wiring : Wiring.values()) {
      outcomes.put(wiring, ScriptedRound.play(wiring, SEED));
    }
    if (!report(outcomes, System.out)) {
      System.exit(1);
    }
    System.out.println(RealTimeRun.play(Duration.ofSeconds(2), SEED));
  }

  /** Prints the first wiring's timeline and a row for each, and returns whether they all agree. */
  static boolean report(Map<Wiring, Outcome> outcomes, PrintStream out) {
    out.printf("%nFalling balls: one scripted round, with frames driven by hand%n%n");
    outcomes.values().iterator().next().timeline().forEach(out::println);

    String row = "%-8s %7s %6s %6s %10s  %s%n";
    out.printf("%n" + row, "wiring", "frames", "balls", "score", "callbacks", "hash");
    outcomes.forEach(
        (wiring, it) ->
            out.printf(
                row,
                wiring,
                it.frames(),
                it.balls(),
                it.score(),
                it.callbacks(),
                "%016x".formatted(it.hash())));

    boolean same = Set.copyOf(outcomes.values()).size() == 1;
    out.printf(
        "%n%s%n",
        same
            ? "Every wiring made the same calls in the same order."
            : "FAILED: the wirings differ.");
    return same;
  }
}
