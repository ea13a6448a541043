package io.gameloop.tools;

import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Keeps a recording as objects, and plays it. */
final class MemoryRecorder implements IRecorder {
  private record Recorded(Turn turn, long deltaNanos, List<Input> inputs) {}

  final List<String> notes = new ArrayList<>();
  final List<Throwable> ends = new ArrayList<>();
  private final List<Recorded> turns = new ArrayList<>();
  private Consumer<Player> opening;

  @Override
  public void beganBeforeStart(long frameIndex, long workCount) {
    opening = player -> player.openBeforeStart(frameIndex, workCount);
  }

  @Override
  public void beganWith(Capture capture) {
    MemorySource source = new MemorySource(capture);
    opening = player -> player.open(source, capture.pauses(), capture.workCount());
  }

  @Override
  public void turnBegan(Turn turn, long deltaNanos) {
    turns.add(new Recorded(turn, deltaNanos, new ArrayList<>()));
  }

  @Override
  public void input(Input input) {
    turns.get(turns.size() - 1).inputs().add(input);
  }

  @Override
  public void note(String what) {
    notes.add(what);
  }

  @Override
  public void frameEnded(boolean failed) {}

  @Override
  public void ended(Throwable failure) {
    ends.add(failure);
  }

  void playIn(GameLoop loop) {
    playIn(loop, () -> {});
  }

  void playIn(GameLoop loop, Runnable opened) {
    try (Player player = loop.tools().replay()) {
      opening.accept(player);
      opened.run();
      turns.forEach(each -> player.play(each.turn(), each.deltaNanos(), each.inputs()));
    }
  }
}
