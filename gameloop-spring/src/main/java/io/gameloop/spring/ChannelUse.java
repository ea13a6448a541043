package io.gameloop.spring;

import io.gameloop.IGameLoopLogger;
import io.gameloop.diagnostics.LoopSnapshot;
import io.gameloop.runtime.GameLoop;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/**
 * Warns, once each, of channels that have settings and that nothing uses. A level, a room or a
 * timer may begin to use a channel at any time, so only a name that resembles another channel's is
 * reported while the application runs. The rest are reported when it closes. Any thread may call.
 */
final class ChannelUse {
  private final IGameLoopLogger logger;

  // All are guarded by this.
  private final Set<String> used = new TreeSet<>();
  private final Set<String> unused = new TreeSet<>();
  private final Set<String> reported = new TreeSet<>();

  ChannelUse(IGameLoopLogger logger) {
    this.logger = logger;
  }

  synchronized void configured(String channel) {
    if (!used.contains(channel) && !reported.contains(channel)) {
      unused.add(channel);
    }
  }

  synchronized void used(Collection<String> channels) {
    used.addAll(channels);
    channels.forEach(unused::remove);
  }

  /**
   * Looks at the channels of a loop's elements, timers and coroutines, if any is still in doubt.
   */
  void inspect(GameLoop loop) {
    if (!hasUnused()) {
      return;
    }
    LoopSnapshot snapshot = loop.snapshot();
    Set<String> channels = new TreeSet<>();
    snapshot.elements().forEach(element -> channels.add(element.channel()));
    snapshot.timers().forEach(timer -> channels.add(timer.channel()));
    snapshot.coroutines().forEach(coroutine -> channels.add(coroutine.channel()));
    compareWith(channels);
  }

  private synchronized boolean hasUnused() {
    return !unused.isEmpty();
  }

  private synchronized void compareWith(Set<String> inUse) {
    // Only the names with settings are kept, since a game may make up any number of others.
    used(unused.stream().filter(inUse::contains).toList());
    Set<String> candidates = new TreeSet<>(inUse);
    candidates.addAll(used);
    for (String channel : new TreeSet<>(unused)) {
      Spelling.closest(channel, candidates)
          .ifPresent(
              likely ->
                  warn(channel, "nothing uses. Did you mean gameloop.channels[" + likely + "]?"));
    }
  }

  synchronized void warnOfAllUnusedOnes() {
    for (String channel : new TreeSet<>(unused)) {
      warn(
          channel,
          "no system, timer or coroutine was seen to use. Check its spelling and letter case.");
    }
  }

  private void warn(String channel, String finding) {
    unused.remove(channel);
    reported.add(channel);
    logger.log(
        IGameLoopLogger.Level.WARNING,
        "gameloop.channels." + channel + " has settings for a channel that " + finding,
        null);
  }
}
