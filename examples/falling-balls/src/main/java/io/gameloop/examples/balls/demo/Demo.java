package io.gameloop.examples.balls.demo;

import io.gameloop.examples.balls.wiring.Wiring;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;

/** Shows that neither a container, nor a save, nor a replay changes how a round goes. */
public final class Demo {
  private static final long SEED = 2026;

  private Demo() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Map<String, Outcome> outcomes = new LinkedHashMap<>();
    for (Wiring wiring : Wiring.values()) {
      outcomes.put(wiring.toString(), ScriptedRound.play(wiring, SEED));
    }
    Path file = Files.createTempFile("falling-balls", null);
    try {
      outcomes.put(
          "guice, saved, then spring",
          StoredRound.saveAndFinish(Wiring.GUICE, Wiring.SPRING, SEED, file));
      outcomes.put(
          "manual, replayed in dagger",
          StoredRound.recordAndReplay(Wiring.MANUAL, Wiring.DAGGER, SEED, file));
    } finally {
      Files.delete(file);
    }
    if (!report(outcomes, System.out)) {
      System.exit(1);
    }
    System.out.println(RealTimeRun.play(Duration.ofSeconds(2), SEED));
  }

  /** Prints the first run's timeline and a row for each, and returns whether they all agree. */
  static boolean report(Map<String, Outcome> outcomes, PrintStream out) {
    out.printf("%nFalling balls: one scripted round, with frames driven by hand%n%n");
    outcomes.values().iterator().next().timeline().forEach(out::println);

    out.printf(
        "%n%-26s %7s %6s %6s %10s  %s%n",
        "wiring", "frames", "balls", "score", "callbacks", "hash");
    outcomes.forEach((name, outcome) -> out.printf("%-26s %s%n", name, outcome.row()));

    boolean same = outcomes.values().stream().map(Outcome::row).distinct().count() == 1;
    out.printf(
        "%n%s%n",
        same ? "Every run made the same calls in the same order." : "FAILED: the runs differ.");
    return same;
  }
}
