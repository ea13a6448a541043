package io.gameloop.examples.tickserver;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.race;
import static io.gameloop.coroutine.Routine.sequence;
import static io.gameloop.coroutine.Routine.until;

import io.gameloop.IGameClosingListener;
import io.gameloop.Transition;
import io.gameloop.coroutine.Routine;
import jakarta.inject.Inject;
import java.time.Duration;

/** Gives players three seconds' notice of a shutdown, during which the world ticks on. */
final class Countdown implements IGameClosingListener {
  private final World world;
  private final Clients clients;

  @Inject
  Countdown(World world, Clients clients) {
    this.world = world;
    this.clients = clients;
  }

  @Override
  public void onClosing(Transition transition) {
    Routine everyoneHasLeft = until(() -> world.players().isEmpty());
    transition.waitFor(race(everyoneHasLeft, sequence(warn(3), warn(2), warn(1))));
  }

  private Routine warn(int secondsLeft) {
    return sequence(
        action(() -> tellAll("The server closes in " + secondsLeft + " s.")),
        delay(Duration.ofSeconds(1)));
  }

  private void tellAll(String message) {
    world.players().forEach(player -> clients.tell(player.name, message));
  }
}
