package io.gameloop.examples.crossroads;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.all;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.script;
import static io.gameloop.coroutine.Routine.sequence;
import static io.gameloop.coroutine.Routine.until;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import io.gameloop.GameScope;
import io.gameloop.Transition;
import io.gameloop.coroutine.Routine;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneManager;
import java.time.Duration;

/** The level. All that it starts is in its scope, so it freezes under the menu and ends with it. */
record StreetScene(SceneManager scenes, TrafficLight light, Timeline timeline, Runnable endGame)
    implements IGameScene {

  @Override
  public void onEnter(Transition transition) {
    timeline.say("The street opens");
    Routine cars =
        all(
            car("The taxi", ofMillis(500)),
            car("The van", ofMillis(2400)),
            car("The bus", ofMillis(3200)),
            car("The truck", ofMillis(4600)));

    GameScope scope = transition.scope();
    scope.startCoroutine(light.cycle(), GAMEPLAY);
    scope.startCoroutine(sequence(cars, delay(ofMillis(700)), action(endGame)), GAMEPLAY);
    scope.once(ofSeconds(4), () -> scenes.push(new MenuScene(scenes, timeline)));
  }

  @Override
  public void onCovered() {
    timeline.say("The street freezes");
  }

  @Override
  public void onUncovered() {
    timeline.say("The street goes on");
  }

  @Override
  public void onExit() {
    timeline.say("The street closes");
  }

  private Routine car(String name, Duration arrival) {
    return script(
        co -> {
          co.await(delay(arrival));
          if (!light.isGreen()) {
            timeline.say(name + " waits");
            co.await(until(light::isGreen));
          }
          timeline.say(name + " crosses");
        });
  }
}
