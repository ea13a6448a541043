package io.gameloop.tools;

import io.gameloop.IGameSaveable;
import io.gameloop.TimerHandle;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;

/** A capture as a source, with the timer handles in its states replaced as a real tool would. */
final class MemorySource implements IStateSource {
  /** A state with a timer's handle in it. */
  interface HasTimer {
    TimerHandle timer();

    Object with(TimerHandle timer);
  }

  private final LoopState state;
  private final Map<TimerHandle, Integer> indexes = new HashMap<>();

  MemorySource(Capture capture) {
    LoopState captured = capture.state();
    List<LoopState.Timer> timers = new ArrayList<>(captured.timers());
    for (LoopState.Part part : captured.parts()) {
      if (part.state() instanceof HasTimer holder && holder.timer() != null) {
        int index = capture.indexOf(holder.timer());
        indexes.put(holder.timer(), index < 0 ? timers.size() : index);
        if (index < 0) {
          timers.add(capture.describeEnded(holder.timer()));
        }
      }
    }
    state = new LoopState(captured.clocks(), captured.parts(), timers, captured.commands());
  }

  static MemorySource of(GameLoop loop) {
    return new MemorySource(loop.tools().capture().join());
  }

  @Override
  public LoopState state() {
    return state;
  }

  @Override
  public Object readState(
      LoopState.Part part, IGameSaveable<?> saveable, IntFunction<TimerHandle> timers) {
    return part.state() instanceof HasTimer holder && holder.timer() != null
        ? holder.with(timers.apply(indexes.get(holder.timer())))
        : part.state();
  }

  @Override
  public Object readCommand(Object stored, Set<Class<?>> handledTypes) {
    return stored;
  }
}
