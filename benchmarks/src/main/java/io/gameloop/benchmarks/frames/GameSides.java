package io.gameloop.benchmarks.frames;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.benchmarks.run.Side;
import io.gameloop.benchmarks.run.Sides;

/** A frame with every phase in use, or a frame of {@link Sparks} once as many die as are born. */
public final class GameSides implements Sides {
  @Override
  public Side build(String name) {
    return switch (name) {
      case "whole" -> whole(new WholeGame());
      case "hand-written" -> whole(new HandWrittenGame());
      case "GAMELOOP" -> sparks(new GameLoopSparks());
      case "PLAIN" -> sparks(new PlainSparks());
      case "ASHLEY" -> sparks(new AshleySparks());
      case "ARTEMIS" -> sparks(new ArtemisSparks());
      default -> throw new IllegalArgumentException("There is no side " + name);
    };
  }

  private static Side whole(Engine game) {
    long trace = resultAfter(game, 100);
    return new Side(
        game::frame,
        () -> {
          expect("The trace against GameLoop's", trace, resultAfter(new WholeGame(), 100));
          expect(
              "The trace against the hand-written loop's",
              trace,
              resultAfter(new HandWrittenGame(), 100));
        });
  }

  private static Side sparks(Sparks sparks) {
    resultAfter(sparks, Sparks.LIFE_FRAMES);
    return new Side(
        sparks::frame,
        () -> {
          long before = sparks.result();
          expect(
              "Ticks of " + sparks.getClass().getSimpleName(),
              resultAfter(sparks, 1) - before,
              (long) Sparks.BORN_EACH_FRAME * Sparks.LIFE_FRAMES);
        });
  }

  private static long resultAfter(Engine engine, int frames) {
    for (int i = 0; i < frames; i++) {
      engine.frame();
    }
    return engine.result();
  }
}
