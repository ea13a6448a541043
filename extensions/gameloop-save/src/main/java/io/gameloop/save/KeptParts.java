package io.gameloop.save;

import io.gameloop.TimerHandle;
import io.gameloop.tools.LoopState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * What the last restore found no place for, which later saves carry along.
 *
 * @param parts the parts that no saveable took
 * @param handles the handles that the restored save's timers got, by their numbers in that save
 * @param timers those timers as they were stored, likewise
 * @param unplaced the numbers of the pending ones whose scope was not found
 */
record KeptParts(
    List<LoopState.Part> parts,
    List<TimerHandle> handles,
    List<LoopState.Timer> timers,
    List<Integer> unplaced) {
  static final KeptParts NONE = new KeptParts(List.of(), List.of(), List.of(), List.of());

  static KeptParts of(LoopState restored, LoopState leftOver, IntFunction<TimerHandle> handleOf) {
    if (leftOver.parts().isEmpty() && leftOver.timers().isEmpty()) {
      return NONE;
    }
    Set<LoopState.Timer> left = new HashSet<>(leftOver.timers());
    List<TimerHandle> handles = new ArrayList<>();
    List<Integer> unplaced = new ArrayList<>();
    for (int i = 0; i < restored.timers().size(); i++) {
      handles.add(handleOf.apply(i));
      if (left.contains(restored.timers().get(i))) {
        unplaced.add(i);
      }
    }
    return new KeptParts(leftOver.parts(), handles, restored.timers(), unplaced);
  }
}
