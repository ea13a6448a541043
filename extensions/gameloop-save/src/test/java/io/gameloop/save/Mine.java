package io.gameloop.save;

import static java.time.Duration.ofMillis;

import com.fasterxml.jackson.annotation.JsonTypeName;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameSaveable;
import io.gameloop.TimerHandle;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.List;

/**
 * The game of the version 1 fixtures and of the child processes. Its stored shape must not change.
 */
final class Mine
    implements IGameSaveable<Mine.State>, IGameCommandHandler<Mine.Order>, IGameFixedTickable {
  sealed interface Order {}

  record Dig(int depth) implements Order {}

  @JsonTypeName("blast")
  record Blast() implements Order {}

  record Shout(String words) {}

  record State(long gold, double depth, String shouted, List<Integer> finds, TimerHandle fuse) {}

  final GameLoop loop;
  final GameSaves saves;
  State state = new State(0, 0, "", List.of(), null);

  Mine() {
    loop =
        new GameLoop(
            GameLoopConfig.defaults().withFixedTimestep(ofMillis(10)).withThrowOnErrors(true));
    saves = GameSaves.of(loop);
    loop.add(this, "Mine");
    loop.subscribe(
        Shout.class,
        shout -> state = new State(state.gold, state.depth, shout.words, state.finds, state.fuse));
  }

  @Override
  public void fixedTick(float step) {
    state = new State(state.gold + 1, state.depth + step, state.shouted, state.finds, state.fuse);
  }

  @Override
  public Class<Order> getCommandType() {
    return Order.class;
  }

  @Override
  public void handle(Order order) {
    if (order instanceof Dig dig) {
      TimerHandle fuse = loop.sendAfter(ofMillis(100), new Blast(), "Mine");
      state = new State(state.gold, state.depth, state.shouted, List.of(dig.depth, 7), fuse);
    } else {
      state = new State(state.gold + 1000, state.depth, state.shouted, state.finds, state.fuse);
    }
  }

  @Override
  public String getSaveKey() {
    return "mine";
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
