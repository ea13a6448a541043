package io.gameloop.benchmarks.run;

/** Fails a run whose figure would be about the wrong work. */
public final class Checks {
  private Checks() {}

  public static void expect(String what, long actual, long expected) {
    expectBetween(what, actual, expected, expected);
  }

  public static void expectBetween(String what, long actual, long least, long most) {
    if (actual < least || actual > most) {
      String expected = least == most ? "" + least : "from " + least + " to " + most;
      throw new IllegalStateException(what + " should be " + expected + ", but was " + actual);
    }
  }
}
