package io.gameloop.examples.crossroads;

import static java.time.Duration.ofMillis;

import io.gameloop.Transition;
import io.gameloop.coroutine.Routine;
import io.gameloop.engine.EngineContext;
import io.gameloop.engine.IGamePlugin;

/** Provides the traffic light, after a slow install. */
final class LightsPlugin implements IGamePlugin {
  @Override
  public String name() {
    return "lights";
  }

  @Override
  public void install(EngineContext context, Transition transition) {
    Timeline timeline = context.resolve(Timeline.class);
    timeline.say("The lights warm up");
    context.register(TrafficLight.class, new TrafficLight(timeline));
    transition.waitFor(Routine.delay(ofMillis(500)));
  }

  @Override
  public void onDestroy(EngineContext context) {
    context.resolve(Timeline.class).say("The lights go out");
  }
}
