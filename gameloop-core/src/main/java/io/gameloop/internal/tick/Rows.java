package io.gameloop.internal.tick;

import io.gameloop.internal.channel.Gate;
import java.util.Arrays;

/**
 * The ranges of a chunk that can be called as rows: their call sites are consecutive, and their
 * gates pass the same value. Each range is its first index and the index after its last.
 */
final class Rows {
  /** From this length, calls with consecutive sites gain from being made as a row. */
  private static final int SHORTEST = 4;

  /** Comparing more gates than this in every pass would cost what it saves. */
  private static final int MOST_GATES = 8;

  private static final short[] NO_RANGES = {};
  private static final Gate[] NO_GATES = {};
  private static final Rows NONE = new Rows(NO_RANGES, NO_RANGES, NO_GATES);

  private final short[] withOneGate;

  /** These hold while all of {@link #gates} are alike, as those of channels at one speed are. */
  private final short[] acrossGates;

  private final Gate[] gates;

  private Rows(short[] withOneGate, short[] acrossGates, Gate[] gates) {
    this.withOneGate = withOneGate;
    this.acrossGates = acrossGates;
    this.gates = gates;
  }

  static Rows of(Chunk chunk, int sharedSite) {
    short[] across = find(chunk, sharedSite, true);
    if (across.length == 0) {
      return NONE;
    }
    short[] withOneGate = find(chunk, sharedSite, false);
    Gate[] gates = NO_GATES;
    for (int row = 0; row < across.length; row += 2) {
      for (int i = across[row]; i < across[row + 1]; i++) {
        gates = with(chunk.gates[i], gates);
        if (gates.length > MOST_GATES) {
          return new Rows(withOneGate, withOneGate, NO_GATES);
        }
      }
    }
    return new Rows(withOneGate, across, gates);
  }

  short[] forThisPass() {
    for (int i = 1; i < gates.length; i++) {
      if (gates[i].open != gates[0].open || gates[i].value != gates[0].value) {
        return withOneGate;
      }
    }
    return acrossGates;
  }

  private static short[] find(Chunk chunk, int sharedSite, boolean acrossGates) {
    short[] found = NO_RANGES;
    for (int from = 0, to = 1; from < chunk.size; from = to++) {
      while (to < chunk.size
          && chunk.sites[to] == chunk.sites[to - 1] + 1
          && chunk.sites[to] != sharedSite
          && (acrossGates || chunk.gates[to] == chunk.gates[from])) {
        to++;
      }
      if (to - from >= SHORTEST) {
        found = Arrays.copyOf(found, found.length + 2);
        found[found.length - 2] = (short) from;
        found[found.length - 1] = (short) to;
      }
    }
    return found;
  }

  private static Gate[] with(Gate gate, Gate[] gates) {
    for (Gate each : gates) {
      if (each == gate) {
        return gates;
      }
    }
    Gate[] more = Arrays.copyOf(gates, gates.length + 1);
    more[gates.length] = gate;
    return more;
  }
}
