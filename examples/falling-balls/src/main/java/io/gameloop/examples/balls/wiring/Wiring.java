package io.gameloop.examples.balls.wiring;

import java.util.Arrays;
import java.util.Locale;

/** The wirings, to choose from. */
public enum Wiring {
  MANUAL,
  GUICE,
  DAGGER,
  SPRING;

  /**
   * Returns the wiring of a name, in any letter case.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Wiring named(String name) {
    for (Wiring wiring : values()) {
      if (wiring.name().equalsIgnoreCase(name)) {
        return wiring;
      }
    }
    throw new IllegalArgumentException(
        "There is no container \"" + name + "\". Choose one of " + Arrays.toString(values()) + ".");
  }

  /** Blocks until the game has started, so do not call it on the adapter's thread. */
  public WiredGame open(Settings settings) {
    return switch (this) {
      case MANUAL -> ManualWiring.open(settings);
      case GUICE -> GuiceWiring.open(settings);
      case DAGGER -> DaggerWiring.open(settings);
      case SPRING -> SpringWiring.open(settings);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
