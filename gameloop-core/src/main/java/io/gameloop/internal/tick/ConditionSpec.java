package io.gameloop.internal.tick;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The conditions under which an element is ticked and rendered.
 *
 * @param states the {@link #bit}s of its game states, or 0 for its channel's rule
 * @param subStates its sub-states, or none for all
 * @param tests what was given to {@code when}
 */
public record ConditionSpec(int states, List<String> subStates, List<BooleanSupplier> tests) {
  public static final ConditionSpec NONE = new ConditionSpec(0, List.of(), List.of());

  public static int bit(GameState state) {
    return 1 << state.ordinal();
  }

  public static int bits(GameState... states) {
    int bits = 0;
    for (GameState state : requireNonNull(states, "states")) {
      bits |= bit(requireNonNull(state, "states"));
    }
    return bits;
  }

  public boolean isEmpty() {
    return states == 0 && subStates.isEmpty() && tests.isEmpty();
  }

  public boolean allows(GameState state) {
    return states == 0 || (states & bit(state)) != 0;
  }

  public boolean allows(String subState) {
    return subStates.isEmpty() || subStates.contains(subState);
  }

  public List<GameState> listStates() {
    List<GameState> listed = new ArrayList<>(Arrays.asList(GameState.values()));
    listed.removeIf(state -> (states & bit(state)) == 0);
    return listed;
  }
}
