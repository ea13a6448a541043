package io.gameloop.examples.balls.wiring;

/** Replaces the example's class of this name, which would bring in Guice and Spring. */
public enum Wiring {
  MANUAL,
  DAGGER;

  public WiredGame open(Settings settings) {
    return this == MANUAL ? ManualWiring.open(settings) : DaggerWiring.open(settings);
  }
}
