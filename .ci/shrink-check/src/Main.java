package io.gameloop.examples.balls.demo;

import com.example.Features;
import io.gameloop.examples.balls.wiring.Wiring;

/** Prints everything that must be the same before and after shrinking. */
public final class Main {
  private static final long SEED = 2026;

  public static void main(String[] args) {
    for (Wiring wiring : Wiring.values()) {
      Outcome outcome = ScriptedRound.play(wiring, SEED);
      System.out.printf(
          "%s: %d callbacks, hash %016x%n", wiring, outcome.callbacks(), outcome.hash());
    }
    Features.print();
  }
}
