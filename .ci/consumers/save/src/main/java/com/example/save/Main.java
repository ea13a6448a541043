package com.example.save;

import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameSaveable;
import io.gameloop.TimerHandle;
import io.gameloop.runtime.GameLoop;
import io.gameloop.save.GameSaves;
import io.gameloop.save.SaveCheck;
import java.time.Duration;

final class Main implements IGameSaveable<Main.State>, IGameCommandHandler<Main.Order> {
  sealed interface Order {}

  record Pay(int amount) implements Order {}

  record State(int gold, Duration term, TimerHandle wage) {}

  private State state;

  public static void main(String[] args) {
    SaveCheck.run(Main::newGame, 10, 10)
        .ifPresent(
            divergence -> {
              throw new AssertionError(divergence);
            });
    System.out.println("The restored game went on as the saved one did.");
  }

  private static GameSaves newGame() {
    GameLoop loop = new GameLoop();
    Main bank = new Main();
    Duration term = Duration.ofMillis(40);
    bank.state = new State(0, term, loop.sendEvery(term, new Pay(3)));
    loop.add(bank);
    return GameSaves.of(loop);
  }

  @Override
  public Class<Order> getCommandType() {
    return Order.class;
  }

  @Override
  public void handle(Order order) {
    state = new State(state.gold() + ((Pay) order).amount(), state.term(), state.wage());
  }

  @Override
  public String getSaveKey() {
    return "bank";
  }

  @Override
  public Class<State> getSaveType() {
    return State.class;
  }

  @Override
  public State save() {
    return state;
  }

  @Override
  public void restore(State saved) {
    state = saved;
  }
}
