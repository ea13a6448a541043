package io.gameloop.internal.scope;

import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.channel.StepClock;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The step clocks of a scope that has been halted apart from its channels. */
final class ScopeClocks {
  private final Channels channels;
  private final Map<Channel, StepClock> byChannel = new LinkedHashMap<>(2);

  ScopeClocks(Channels channels) {
    this.channels = channels;
  }

  @Nullable StepClock get(Channel channel) {
    return byChannel.get(channel);
  }

  /** Gives the scope a halted copy of the clock that it has followed so far. */
  StepClock split(Channel channel, StepClock shared) {
    StepClock own = shared.copy();
    byChannel.put(channel, own);
    return own;
  }

  /**
   * Halts or starts each clock, and drops those that the scope no longer needs.
   *
   * @param halted tells whether the scope is halted in a channel
   * @param shared finds the clock that the scope would follow without its own
   */
  void update(Predicate<Channel> halted, Function<Channel, StepClock> shared) {
    for (Iterator<StepClock> all = byChannel.values().iterator(); all.hasNext(); ) {
      StepClock own = all.next();
      Channel channel = own.channel();
      boolean runs = !halted.test(channel);
      if (runs && !own.isRunning() && channels.merge(own, shared.apply(channel))) {
        all.remove();
        runs = false;
      }
      channels.setRunning(own, runs);
    }
  }

  Collection<StepClock> all() {
    return byChannel.values();
  }

  void close() {
    byChannel.values().forEach(clock -> channels.setRunning(clock, false));
    byChannel.clear();
  }
}
