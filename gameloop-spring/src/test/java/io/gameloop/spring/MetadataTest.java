package io.gameloop.spring;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.runtime.GameLoopConfig;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;
import org.springframework.boot.convert.ApplicationConversionService;
import org.yaml.snakeyaml.Yaml;

/** What IDEs are told of the properties matches the core. */
class MetadataTest {
  private final Map<String, Map<String, Object>> properties = new HashMap<>();

  @BeforeEach
  void readMetadata() throws Exception {
    Path classes =
        Path.of(
            GameLoopProperties.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Map<String, List<Map<String, Object>>> metadata =
        new Yaml()
            .load(Files.readString(classes.resolve("META-INF/spring-configuration-metadata.json")));
    metadata
        .get("properties")
        .forEach(property -> properties.put((String) property.get("name"), property));
  }

  @Test
  void everyConfigValueButTheTwoThatAreCodeHasAProperty() {
    List<String> values =
        Stream.of(GameLoopConfig.class.getMethods())
            .map(Method::getName)
            .filter(
                name ->
                    name.startsWith("with")
                        && !Set.of("withLogger", "withTimeProvider").contains(name))
            .map(name -> propertyOf(name.substring("with".length())))
            .toList();

    assertThat(values).isNotEmpty();
    assertThat(properties.keySet()).containsAll(values);
  }

  @Test
  void everyPropertyIsDescribed() {
    assertThat(properties.values())
        .isNotEmpty()
        .allSatisfy(property -> assertThat(property).containsKey("description"));
  }

  @Test
  void statedDefaultsAreTheCores() throws ReflectiveOperationException {
    Map<String, Object> stated = new HashMap<>();
    Map<String, Object> actual = new HashMap<>();
    for (Method getter : GameLoopConfig.class.getDeclaredMethods()) {
      String name = propertyOf(getter.getName().replaceFirst("^(get|is)", ""));
      Object value = properties.getOrDefault(name, Map.of()).get("defaultValue");
      if (value != null) {
        stated.put(
            name,
            rounded(
                ApplicationConversionService.getSharedInstance()
                    .convert(value, getter.getReturnType())));
        actual.put(name, rounded(getter.invoke(GameLoopConfig.defaults())));
      }
    }

    assertThat(stated).isNotEmpty().isEqualTo(actual);
  }

  /** A rate is kept as whole nanoseconds, so 60 Hz reads back as a shade under. */
  private static Object rounded(Object value) {
    return value instanceof Double rate ? Math.round(rate) : value;
  }

  private static String propertyOf(String javaName) {
    return "gameloop." + DataObjectPropertyName.toDashedForm(javaName);
  }
}
