package io.gameloop.examples.crossroads;

import io.gameloop.engine.GameEngine;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoopConfig;
import java.util.function.Consumer;

/** Four cars cross at a traffic light, with a menu opened halfway. It takes about ten seconds. */
public final class Crossroads {
  static final int FRAMES_PER_SECOND = 50;

  private Crossroads() {}

  public static void main(String[] args) {
    GameEngine engine = create(FixedRateAdapter.hz(FRAMES_PER_SECOND), System.out::println);
    engine.start().join(); // The loop's thread then keeps the JVM alive.
  }

  static GameEngine create(IUpdateAdapter adapter, Consumer<String> out) {
    GameEngine engine =
        new GameEngine(GameLoopConfig.defaults().withFixedRate(FRAMES_PER_SECOND), adapter);
    engine.context().register(Timeline.class, new Timeline(engine.loop(), out));
    // The traffic plugin comes first here, but depends on the lights and is installed after them.
    return engine.use(new TrafficPlugin(engine::destroy)).use(new LightsPlugin());
  }
}
