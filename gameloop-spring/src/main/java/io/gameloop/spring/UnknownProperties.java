package io.gameloop.spring;

import static io.gameloop.spring.GameLoopProperties.PREFIX;
import static io.gameloop.spring.GameLoopProperties.ROOT;

import io.gameloop.IGameLoopLogger;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName.Form;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.IterableConfigurationPropertySource;
import org.springframework.core.env.Environment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** Warns of misspelt and misplaced properties, which Boot would pass over in silence. */
final class UnknownProperties {
  private static final String CHANNELS = "channels";
  private static final ConfigurationPropertyName ORDER = ROOT.append("order");
  private static final List<String> LOOP_PROPERTIES = namesIn(GameLoopProperties.class);
  private static final List<String> CHANNEL_PROPERTIES = namesIn(GameLoopProperties.Channel.class);

  private UnknownProperties() {}

  static void warnOf(Environment environment, IGameLoopLogger logger) {
    Set<ConfigurationPropertyName> read = namesThatBootReads(environment);
    for (ConfigurationPropertySource source : ConfigurationPropertySources.get(environment)) {
      if (source instanceof IterableConfigurationPropertySource names) {
        boolean variables = source.getUnderlyingSource() instanceof SystemEnvironmentPropertySource;
        names.stream()
            .filter(name -> ROOT.isAncestorOf(name) && !isRead(name, read, variables))
            .filter(name -> isMeantForUs(wordsOf(name)))
            .forEach(
                name ->
                    logger.log(
                        IGameLoopLogger.Level.WARNING, warning(name, source, variables), null));
      }
    }
  }

  /** Binds the properties again, only to see which names the binder asks for. */
  private static Set<ConfigurationPropertyName> namesThatBootReads(Environment environment) {
    Set<ConfigurationPropertyName> read = new HashSet<>();
    BindHandler recorder =
        new BindHandler() {
          @Override
          public <T> Bindable<T> onStart(
              ConfigurationPropertyName name, Bindable<T> target, BindContext context) {
            read.add(name);
            return target;
          }

          @Override
          public @Nullable Object onFailure(
              ConfigurationPropertyName name,
              Bindable<?> target,
              BindContext context,
              Exception error) {
            return null; // The values have been judged already, by the context's own converters.
          }
        };
    Binder.get(environment).bind(ROOT, Bindable.of(GameLoopProperties.class), recorder);
    return read;
  }

  private static boolean isRead(
      ConfigurationPropertyName name, Set<ConfigurationPropertyName> read, boolean variable) {
    // Boot also finds fixed-rate in GAMELOOP_FIXED_RATE, which it lists as gameloop.fixed.rate.
    return read.contains(name)
        || (ORDER.isParentOf(name) && name.isNumericIndex(ORDER.getNumberOfElements()))
        || (variable
            && read.stream()
                .anyMatch(known -> known.toString().replace('-', '.').equals(name.toString())));
  }

  /** A group below the prefix belongs to an extension, unless it resembles a property of ours. */
  private static boolean isMeantForUs(List<String> words) {
    List<String> firstWords = LOOP_PROPERTIES.stream().map(name -> name.split("-", 2)[0]).toList();
    return words.size() == 1
        || firstWords.contains(words.get(0))
        || isChannels(words.get(0))
        || likelyProperty(words).isPresent();
  }

  private static boolean isChannels(String word) {
    return Spelling.closest(word, List.of(CHANNELS)).isPresent();
  }

  /** Returns the property, below the prefix, that these words were probably meant to name. */
  private static Optional<String> likelyProperty(List<String> words) {
    if (isChannels(words.get(0))) {
      for (int end = 2; end < words.size(); end++) {
        Optional<String> setting = closest(words.subList(end, words.size()), CHANNEL_PROPERTIES);
        if (setting.isPresent()) {
          String channel = String.join("-", words.subList(1, end));
          return Optional.of(CHANNELS + "." + channel + "." + setting.get());
        }
      }
      return Optional.empty();
    }
    // Any extension may have a "name" or an "enabled", but the longer names are ours in any group.
    return closest(words, LOOP_PROPERTIES)
        .or(
            () ->
                closest(words.subList(1, words.size()), LOOP_PROPERTIES)
                    .filter(name -> name.contains("-")));
  }

  private static Optional<String> closest(List<String> words, List<String> properties) {
    return Spelling.closest(String.join("", words), properties);
  }

  private static String warning(
      ConfigurationPropertyName name, ConfigurationPropertySource source, boolean variable) {
    ConfigurationProperty property = source.getConfigurationProperty(name);
    String advice =
        likelyProperty(wordsOf(name))
            .map(likely -> PREFIX + "." + likely)
            .map(likely -> "Did you mean " + (variable ? asVariable(likely) : likely) + "?")
            .orElse("Check its spelling.");
    return String.format(
        "%s, from %s, is no property of GameLoop and has no effect. %s",
        name, property != null ? property.getOrigin() : source, advice);
  }

  private static String asVariable(String property) {
    return property.replace("-", "").replace('.', '_').toUpperCase(Locale.ROOT);
  }

  private static List<String> wordsOf(ConfigurationPropertyName name) {
    return IntStream.range(ROOT.getNumberOfElements(), name.getNumberOfElements())
        .mapToObj(index -> name.getElement(index, Form.DASHED))
        .toList();
  }

  private static List<String> namesIn(Class<? extends Record> properties) {
    return Stream.of(properties.getRecordComponents())
        .map(component -> DataObjectPropertyName.toDashedForm(component.getName()))
        .toList();
  }
}
