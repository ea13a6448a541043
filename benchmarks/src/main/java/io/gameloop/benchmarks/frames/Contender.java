package io.gameloop.benchmarks.frames;

import static io.gameloop.benchmarks.run.Checks.expect;

/** The engines that can run a {@link Lineup}. */
public enum Contender {
  GAMELOOP,
  PLAIN,
  ASHLEY,
  ARTEMIS,
  JME;

  Engine build(Lineup lineup) {
    return switch (this) {
      case GAMELOOP -> new GameLoopEngine(lineup);
      case PLAIN -> new PlainEngine(lineup);
      case ASHLEY -> new AshleyEngine(lineup);
      case ARTEMIS -> new ArtemisEngine(lineup);
      case JME -> new JmeEngine(lineup);
    };
  }

  /** Builds the engine, and runs enough frames to show that it computes what a plain loop does. */
  Engine buildChecked(Lineup lineup) {
    Engine engine = build(lineup);
    int frames = 100;
    for (int i = 0; i < frames; i++) {
      engine.frame();
    }
    check(engine, lineup, frames);
    return engine;
  }

  void check(Engine engine, Lineup lineup, int framesRun) {
    Engine reference = new PlainEngine(lineup);
    for (int i = 0; i < framesRun; i++) {
      reference.frame();
    }
    expect("The result of " + this + " on " + lineup, engine.result(), reference.result());
  }
}
