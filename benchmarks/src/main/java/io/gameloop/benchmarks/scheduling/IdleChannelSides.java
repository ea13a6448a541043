package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.ElementHandle;
import io.gameloop.IGameTickable;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.benchmarks.run.Side;
import io.gameloop.benchmarks.run.Sides;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;

/** An empty frame, after so many channels have each had an element and have kept a time scale. */
public final class IdleChannelSides implements Sides {
  private long ticks;

  @Override
  public Side build(String name) {
    int channels = Integer.parseInt(name);
    GameLoop loop = Loops.playing();
    List<ElementHandle> elements = new ArrayList<>();
    for (int i = 0; i < channels; i++) {
      String channel = "channel " + i;
      loop.setChannelTimeScale(channel, 0.5f);
      IGameTickable element = deltaTime -> ticks++;
      elements.add(loop.register(element).channel(channel).add());
    }
    loop.frame(Loops.FRAME_NANOS);
    elements.forEach(loop::remove);
    return new Side(
        () -> loop.frame(Loops.FRAME_NANOS),
        () -> expect("Ticks of the elements, all before their removal", ticks, channels));
  }
}
