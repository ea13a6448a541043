package io.gameloop.spring;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameLoopException;
import io.gameloop.IGameChannels;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.springframework.beans.factory.DisposableBean;

/**
 * Settings for channels, by the names in the application's properties. A loop's channel names are
 * case-sensitive, but properties are not, and an environment variable has no case to give.
 */
final class ChannelSettings implements DisposableBean {
  private static final List<String> BUILT_IN =
      List.of(
          GameLoopChannels.DEFAULT,
          GameLoopChannels.GAMEPLAY,
          GameLoopChannels.UI,
          GameLoopChannels.CUTSCENE);

  private final Map<String, BiConsumer<IGameChannels, String>> settings;
  private final ChannelUse use;

  ChannelSettings(Map<String, BiConsumer<IGameChannels, String>> settings, ChannelUse use) {
    this.settings = settings;
    this.use = use;
  }

  void applyTo(IGameChannels loop, Set<String> channelsOfSystems) {
    Set<String> known = new TreeSet<>(BUILT_IN);
    known.addAll(channelsOfSystems);
    use.used(known);
    settings.forEach(
        (typed, setting) -> {
          String channel = channelMeantBy(typed, known);
          use.configured(channel);
          setting.accept(loop, channel);
        });
  }

  /** Notes which channels a loop uses at this moment. */
  void checkUseIn(GameLoop loop) {
    use.inspect(loop);
  }

  @Override
  public void destroy() {
    use.warnOfAllUnusedOnes();
  }

  private static String channelMeantBy(String typed, Set<String> known) {
    List<String> alike =
        known.stream()
            .filter(name -> Spelling.letters(name).equals(Spelling.letters(typed)))
            .toList();
    if (alike.isEmpty() || alike.contains(typed)) {
      return typed;
    }
    if (alike.size() > 1) {
      throw new GameLoopException(
          String.format(
              "gameloop.channels.%s could mean any of the channels %s. Write the name exactly, as"
                  + " in gameloop.channels[%s].",
              typed, alike, alike.get(0)));
    }
    return alike.get(0);
  }
}
