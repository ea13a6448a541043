package io.gameloop.benchmarks.growth;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.ElementHandle;
import io.gameloop.GameLoopChannels;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.benchmarks.run.Side;
import io.gameloop.benchmarks.run.Sides;
import io.gameloop.runtime.GameLoop;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Changes a playing loop whose elements have three priorities. A side is a change and a size. */
public final class ChurnSides implements Sides {
  private final GameLoop loop = Loops.playing();
  private final SplittableRandom random = new SplittableRandom(1);
  private final long[] ticks = {0};

  @Override
  public Side build(String name) {
    String[] words = name.split(" ", -1);
    ElementHandle[] handles = new ElementHandle[Integer.parseInt(words[1])];
    Arrays.setAll(handles, i -> add(i % 3));
    loop.frame(Loops.FRAME_NANOS);
    return new Side(
        words[0].equals("add") ? this::addAndRemove : () -> replaceAny(handles),
        () -> {
          ticks[0] = 0;
          loop.frame(Loops.FRAME_NANOS);
          expect("Elements ticked", ticks[0], handles.length);
        });
  }

  /** The drains have the element join and leave in full. */
  private void addAndRemove() {
    ElementHandle handle = add(1);
    loop.drain();
    loop.remove(handle);
    loop.drain();
  }

  private void replaceAny(ElementHandle[] handles) {
    int i = random.nextInt(handles.length);
    loop.remove(handles[i]);
    handles[i] = add(i % 3);
    loop.drain();
  }

  private ElementHandle add(int priority) {
    return loop.add(new Counter(ticks), GameLoopChannels.DEFAULT, priority);
  }
}
