package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.ElementHandle;
import io.gameloop.IGameTickable;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** An empty frame, after many channels have each had an element and have kept a time scale. */
@State(Scope.Thread)
public class IdleChannelsBenchmark {
  @Param({"0", "10000"})
  public int channels;

  private final GameLoop loop = Loops.playing();
  private long ticks;

  @Setup
  public void useAndAbandonChannels() {
    List<ElementHandle> elements = new ArrayList<>();
    for (int i = 0; i < channels; i++) {
      String channel = "channel " + i;
      loop.setChannelTimeScale(channel, 0.5f);
      IGameTickable element = deltaTime -> ticks++;
      elements.add(loop.register(element).channel(channel).add());
    }
    frame();
    elements.forEach(loop::remove);
  }

  @TearDown
  public void check() {
    expect("Ticks of the elements, all before their removal", ticks, channels);
  }

  @Benchmark
  public void frame() {
    loop.frame(Loops.FRAME_NANOS);
  }
}
