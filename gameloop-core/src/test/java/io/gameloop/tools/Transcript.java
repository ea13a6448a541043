package io.gameloop.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A recorder that writes down what it is told, and can be made to fail. */
final class Transcript implements IRecorder {
  private final List<String> lines = new ArrayList<>();
  private Consumer<String> reaction = line -> {};
  Capture opening;

  /** Reacts to each line that starts so. */
  Transcript on(String start, Runnable action) {
    reaction =
        line -> {
          if (line.startsWith(start)) {
            action.run();
          }
        };
    return this;
  }

  /** Checks all that it has been told since the last check. */
  void was(String... expected) {
    assertThat(lines).containsExactly(expected);
    forget();
  }

  void forget() {
    lines.clear();
  }

  private void write(String line) {
    lines.add(line);
    reaction.accept(line);
  }

  @Override
  public void beganBeforeStart(long frameIndex, long workCount) {
    write("before start: frame " + frameIndex + ", work " + workCount);
  }

  @Override
  public void beganWith(Capture capture) {
    opening = capture;
    write("capture");
  }

  @Override
  public void turnBegan(Turn turn, long deltaNanos) {
    write(turn + (deltaNanos == 0 ? "" : " " + deltaNanos / 1_000_000));
  }

  @Override
  public void input(Input input) {
    Object value = input.payload() instanceof String text ? text : input.number();
    write(input.kind() + " " + value + " at " + input.place() + " " + input.position());
  }

  @Override
  public void note(String what) {
    write("note: " + what);
  }

  @Override
  public void frameEnded(boolean failed) {
    write(failed ? "frame failed" : "frame ended");
  }

  @Override
  public void ended(Throwable failure) {
    write("ended: " + (failure == null ? null : failure.getMessage()));
  }

  String last() {
    return lines.get(lines.size() - 1);
  }

  List<String> notes() {
    return lines.stream().filter(l -> l.startsWith("note: ")).map(l -> l.substring(6)).toList();
  }
}
