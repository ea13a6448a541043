package io.gameloop.save;

import io.gameloop.IGameSaveable;
import java.util.function.Consumer;

/** A saveable that holds any state. */
final class Box<S> implements IGameSaveable<S> {
  private final String key;
  private final Class<S> type;
  int version = 1;
  S state;
  Consumer<S> onRestore = restored -> {};

  @SuppressWarnings("unchecked")
  Box(String key, S state) {
    this.key = key;
    this.type = (Class<S>) state.getClass();
    this.state = state;
  }

  @Override
  public String getSaveKey() {
    return key;
  }

  @Override
  public Class<S> getSaveType() {
    return type;
  }

  @Override
  public int getSaveVersion() {
    return version;
  }

  @Override
  public S save() {
    return state;
  }

  @Override
  public void restore(S restored) {
    state = restored;
    onRestore.accept(restored);
  }
}
