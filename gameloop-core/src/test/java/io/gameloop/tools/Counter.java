package io.gameloop.tools;

import io.gameloop.IGameSaveable;
import io.gameloop.IGameTickable;
import java.util.function.IntConsumer;

/** A saveable that counts its ticks. */
class Counter implements IGameSaveable<Integer>, IGameTickable {
  private final String key;
  int count;
  IntConsumer onRestore = state -> {};

  Counter(String key) {
    this.key = key;
  }

  @Override
  public void tick(float deltaTime) {
    count++;
  }

  @Override
  public String getSaveKey() {
    return key;
  }

  @Override
  public Class<Integer> getSaveType() {
    return Integer.class;
  }

  @Override
  public Integer save() {
    return count;
  }

  @Override
  public void restore(Integer state) {
    onRestore.accept(state);
    count = state;
  }
}
