package io.gameloop.spring;

import io.gameloop.IGameChannels;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.spring.GameLoopProperties.Channel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.boot.context.properties.source.MutuallyExclusiveConfigurationPropertiesException;
import org.springframework.util.ClassUtils;
import org.springframework.util.StringUtils;

/** Turns properties into the core's values. The core judges each; this names the property. */
final class PropertyValues {
  private final GameLoopProperties properties;

  PropertyValues(GameLoopProperties properties) {
    this.properties = properties;
  }

  GameLoopConfig config(@Nullable ClassLoader loader) {
    GameLoopProperties p = properties;
    if (p.fixedRate() != null && p.fixedTimestep() != null) {
      List<String> both = List.of(fullName("fixed-rate"), fullName("fixed-timestep"));
      throw new MutuallyExclusiveConfigurationPropertiesException(both, both);
    }
    GameLoopConfig c = GameLoopConfig.defaults();
    c = with(c, "name", StringUtils.hasText(p.name()) ? p.name() : null, GameLoopConfig::withName);
    c = with(c, "fixed-rate", p.fixedRate(), GameLoopConfig::withFixedRate);
    c = with(c, "fixed-timestep", p.fixedTimestep(), GameLoopConfig::withFixedTimestep);
    c =
        with(
            c,
            "max-fixed-steps-per-frame",
            p.maxFixedStepsPerFrame(),
            GameLoopConfig::withMaxFixedStepsPerFrame);
    c = with(c, "order", p.order(), (sofar, names) -> withOrder(sofar, names, loader));
    c = with(c, "throw-on-errors", p.throwOnErrors(), GameLoopConfig::withThrowOnErrors);
    c = with(c, "tick-budget", p.tickBudget(), GameLoopConfig::withTickBudget);
    c = with(c, "close-timeout", p.closeTimeout(), GameLoopConfig::withCloseTimeout);
    c = with(c, "queue-capacity", p.queueCapacity(), GameLoopConfig::withQueueCapacity);
    c = with(c, "max-scripts", p.maxScripts(), GameLoopConfig::withMaxScripts);
    c = with(c, "auto-start", p.autoStart(), GameLoopConfig::withAutoStart);
    return with(c, "debug", p.debug(), GameLoopConfig::withDebug);
  }

  /** Skips empty entries, such as the one after a trailing comma. */
  private static GameLoopConfig withOrder(
      GameLoopConfig config, List<String> names, @Nullable ClassLoader loader) {
    Class<?>[] classes =
        names.stream()
            .filter(StringUtils::hasText)
            .map(name -> ClassUtils.resolveClassName(name.strip(), loader))
            .toArray(Class<?>[]::new);
    return classes.length == 0 ? config : config.withOrder(classes);
  }

  IUpdateAdapter adapter(GameLoopConfig config) {
    FixedRateAdapter paced = FixedRateAdapter.every(config.getFixedTimestep());
    paced =
        with(paced, "frame-rate", properties.frameRate(), (unused, hz) -> FixedRateAdapter.hz(hz));
    paced =
        with(
            paced,
            "max-late-frames",
            properties.maxLateFrames(),
            FixedRateAdapter::withMaxLateFrames);
    return properties.manual() ? IUpdateAdapter.MANUAL : paced;
  }

  ChannelSettings channels(ChannelUse use) {
    Map<String, BiConsumer<IGameChannels, String>> settings = new LinkedHashMap<>();
    properties
        .channels()
        .forEach((typed, channel) -> settings.put(typed, settingOf(typed, channel)));
    return new ChannelSettings(settings, use);
  }

  private static BiConsumer<IGameChannels, String> settingOf(String typed, Channel channel) {
    Float scale = channel.timeScale();
    // Checked here as well as by the core: on a server of rooms, no loop exists yet to refuse it.
    if (scale != null && !(scale >= 0 && Float.isFinite(scale))) {
      throw new InvalidConfigurationPropertyValueException(
          fullName("channels." + typed + ".time-scale"), scale, "must be finite and not negative");
    }
    return (loop, name) -> {
      if (scale != null) {
        loop.setChannelTimeScale(name, scale);
      }
      if (channel.tickWhenPaused() != null) {
        loop.setChannelTickWhenPaused(name, channel.tickWhenPaused());
      }
      if (channel.unscaled() != null) {
        loop.setChannelUnscaled(name, channel.unscaled());
      }
      if (channel.fixed() != null) {
        loop.setChannelFixed(name, channel.fixed());
      }
    };
  }

  private static <T, V> T with(
      T sofar, String property, @Nullable V value, BiFunction<T, V, T> set) {
    try {
      return value == null ? sofar : set.apply(sofar, value);
    } catch (IllegalArgumentException refused) {
      throw new InvalidConfigurationPropertyValueException(
          fullName(property), value, refused.getMessage());
    }
  }

  private static String fullName(String property) {
    return GameLoopProperties.PREFIX + "." + property;
  }
}
