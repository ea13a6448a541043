package io.gameloop.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameCommandHandler;
import java.util.ArrayDeque;
import java.util.Queue;

/** Queues tasks and commands, and checks that each arrives once and in order. */
final class Mail implements IGameCommandHandler<Integer> {
  private final Queue<Integer> tasks = new ArrayDeque<>();
  private final Queue<Integer> commands = new ArrayDeque<>();
  private final Stage stage;
  private int serial;

  Mail(Stage stage) {
    this.stage = stage;
    stage.loop.add(this);
  }

  void postAtRandom(Dice dice, Owner owner) {
    int number = serial++;
    switch (dice.below(4)) {
      case 0 -> {
        tasks.add(number);
        stage.loop.execute(() -> arrive("task", number, tasks));
      }
      case 1 -> {
        commands.add(number);
        assertThat(stage.loop.send(number)).isTrue();
      }
      case 2 ->
          owner.scheduler.execute(
              () ->
                  stage.callback(
                      Op.Site.TASK,
                      "errand" + number,
                      () -> assertThat(owner.isClosed()).isFalse()));
      default ->
          assertThat(owner.scheduler.call(() -> number).isCancelled()).isEqualTo(owner.isClosed());
    }
  }

  @Override
  public Class<Integer> getCommandType() {
    return Integer.class;
  }

  @Override
  public void handle(Integer command) {
    arrive("command", command, commands);
  }

  private void arrive(String kind, int number, Queue<Integer> expected) {
    stage.callback(
        Op.Site.TASK, kind + number, () -> assertThat(expected.poll()).isEqualTo(number));
  }

  void checkDelivered(boolean commandsToo) {
    assertThat(tasks).as("tasks that never ran").isEmpty();
    if (commandsToo) {
      assertThat(commands).as("commands that never arrived").isEmpty();
    }
  }
}
