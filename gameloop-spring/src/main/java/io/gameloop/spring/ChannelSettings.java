package io.gameloop.spring;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameLoopException;
import io.gameloop.IGameChannels;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/**
 * Settings for channels, by the names in the application's properties. A loop's channel names are
 * case-sensitive, but properties are not, and an environment variable has no case to give.
 */
final class ChannelSettings {
  private static final List<String> BUILT_IN =
      List.of(
          GameLoopChannels.DEFAULT,
          GameLoopChannels.GAMEPLAY,
          GameLoopChannels.UI,
          GameLoopChannels.CUTSCENE);

  private final Map<String, BiConsumer<IGameChannels, String>> settings;

  ChannelSettings(Map<String, BiConsumer<IGameChannels, String>> settings) {
    this.settings = settings;
  }

  void applyTo(IGameChannels loop, Set<String> channelsOfSystems) {
    Set<String> known = new TreeSet<>(BUILT_IN);
    known.addAll(channelsOfSystems);
    settings.forEach((typed, setting) -> setting.accept(loop, channelMeantBy(typed, known)));
  }

  private static String channelMeantBy(String typed, Set<String> known) {
    List<String> alike =
        known.stream().filter(name -> letters(name).equalsIgnoreCase(letters(typed))).toList();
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

  private static String letters(String name) {
    return name.replaceAll("[-_ ]", "");
  }
}
