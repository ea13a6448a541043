package io.gameloop.internal.tick;

import io.gameloop.internal.channel.Channel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Limits the time of each channel's ticks in a frame, and sees that no element starves. */
final class TickBudget {
  private final long limit;
  private final LongSupplier clock;
  private final Map<Channel, Account> accounts = new HashMap<>();

  private long pass;

  TickBudget(long limitNanos, LongSupplier clock) {
    this.limit = limitNanos;
    this.clock = clock;
  }

  Account accountOf(Channel channel) {
    return accounts.computeIfAbsent(channel, unused -> new Account());
  }

  void beginPass() {
    pass++;
  }

  /** One channel's spending in the current pass. */
  final class Account {

    private final List<PacedTick> skipped = new ArrayList<>();
    private @Nullable PacedTick longestWaiting;
    private long spent;

    private long lastPass;

    /** Runs on the first tick of a pass, so that a channel with no ticks costs nothing. */
    private void beginPass() {
      lastPass = pass;
      spent = 0;
      longestWaiting = null;
      for (int i = 0; i < skipped.size(); i++) {
        PacedTick tick = skipped.get(i);
        boolean longer =
            longestWaiting == null || tick.skippedSince() < longestWaiting.skippedSince();
        if (longer && tick.element.isAdmitted(tick)) {
          longestWaiting = tick;
        }
      }
      skipped.clear();
    }

    boolean admits(PacedTick tick) {
      if (lastPass != pass) {
        beginPass();
      }
      return spent < limit || tick == longestWaiting;
    }

    /** Returns the number of this pass. */
    long skip(PacedTick tick) {
      skipped.add(tick);
      return pass;
    }

    long now() {
      return clock.getAsLong();
    }

    void spend(long since) {
      spent += now() - since;
    }
  }
}
