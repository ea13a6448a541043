package io.gameloop.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.gameloop.TimerHandle;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SaveFormatTest extends Games {
  @SuppressWarnings("ArrayRecordComponent") // Arrays have serializers of their own.
  record Numbers(float[] floats, double[] doubles, long big, BigDecimal money) {}

  record Old(int health, double drift, BigDecimal money) {}

  record Now(int hitPoints, int mana, double drift, BigDecimal money) {}

  record Any(Object value) {}

  record Typed(Class<?> type) {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
  record ByClass(int value) {}

  static byte[] fixture(String name) throws IOException {
    try (InputStream in = SaveFormatTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  private static String fixture() throws IOException {
    return new String(fixture("version-1.json"), UTF_8);
  }

  private <S> S roundTrip(S state, S other) {
    Box<S> box = new Box<>("box", other);
    restore(started(box), json(started(new Box<>("box", state))));
    return box.state;
  }

  static Stream<Function<String, byte[]>> editors() {
    return Stream.of(
        json -> json.getBytes(UTF_8),
        json -> ("\uFEFF" + json.replace("\n", "\r\n")).getBytes(UTF_8),
        json -> json.getBytes(java.nio.charset.StandardCharsets.UTF_16),
        json ->
            json.replace("\"state\": ", "// A note.\n\t\"state\" :\n")
                .replace("\n}", ",\n}")
                .getBytes(UTF_8),
        json -> {
          try {
            ObjectMapper sorting =
                new ObjectMapper().enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);
            return sorting
                .writerWithDefaultPrettyPrinter()
                .writeValueAsBytes(sorting.readValue(json, Map.class));
          } catch (IOException failure) {
            throw new UncheckedIOException(failure);
          }
        });
  }

  @ParameterizedTest
  @MethodSource("editors")
  void saveOfVersion1OpensHoweverAnEditorHasWrittenIt(Function<String, byte[]> editor)
      throws IOException {
    Mine mine = new Mine();
    try (GameLoop loop = mine.loop) {
      mine.saves.restore(GameSave.fromBytes(editor.apply(fixture())));
      loop.startAsync().join();

      assertThat(mine.state.shouted()).isEqualTo("Glück auf ⛏");
      assertThat(mine.state.finds()).containsExactly(3, 7);
      assertThat(mine.state.fuse().remaining()).isEqualTo(ofMillis(85));
      assertThat(loop.getTimeScale()).isEqualTo(0.5f);
      loop.step(17);
      assertThat(mine.state.gold()).isEqualTo(1014);
    }
  }

  @Test
  void fileThatIsCutAnywhereSaysSo() throws IOException {
    byte[] whole = fixture().trim().getBytes(UTF_8);
    for (int length = 0; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> GameSave.fromBytes(cut))
          .isInstanceOf(SaveException.class)
          .hasMessageContaining("cut short");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "version": 1,     | "version": 2, "new": [],  | later version
          gameloop-save     | other                     | not a save
          {                 | PK                        | not a save
          "timers": [       | "timers" [                | not valid JSON at line
          "timers": [       | "timers": [], "timers": [ | Duplicate field 'timers'
          "key": "mine"     | "key": "mine", "tie": 1   | /saveables/0/tie of the file is not part
          "key": "mine"     | "key": 3                  | /saveables/0/key of the file must be a string
          "scope": "loop"   | "scope": "Loop"           | must be one of loop, holder
          "timeScale": 0.5  | "timeScale": -1           | /clocks/timeScale
          "intervalNanos": 0| "intervalNanos": -1       | /timers/0 of the file, intervalNanos
          "pending": true,  | ''                        | /timers/0/pending of the file is missing
          """)
  void wrongFileIsRefusedWithItsCause(String from, String to, String message) throws IOException {
    String edited = fixture().replaceFirst(java.util.regex.Pattern.quote(from), to);
    assertThatThrownBy(() -> parse(edited))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining(message);
  }

  @Test
  void deepNestingIsRefusedOnReadAndOnWrite() throws IOException {
    String deep = fixture().replace("[3,7]", "[".repeat(100_000));
    assertThatThrownBy(() -> parse(deep)).hasMessageContaining("past a limit");

    List<Object> circle = new ArrayList<>();
    circle.add(circle);
    assertThatThrownBy(() -> json(started(new Box<>("box", new Any(circle)))))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("nesting depth");
  }

  @Test
  void numbersComeBackBitForBitAndAreSpelledAlikeOnEveryJdk() {
    Random random = new Random(1);
    float[] floats =
        Arrays.copyOf(
            new float[] {-0f, Float.NaN, Float.NEGATIVE_INFINITY, Float.MIN_VALUE, 7.038531e-26f},
            5000);
    double[] doubles =
        Arrays.copyOf(
            new double[] {-0d, Double.NaN, Double.POSITIVE_INFINITY, Double.MAX_VALUE, 1e-7}, 5000);
    for (int i = 5; i < floats.length; i++) {
      floats[i] = Float.intBitsToFloat(random.nextInt());
      doubles[i] = Double.longBitsToDouble(random.nextLong());
    }
    Numbers saved =
        new Numbers(
            floats, doubles, Long.MIN_VALUE + 1, new BigDecimal("0.10000000000000000000010"));

    Numbers restored = roundTrip(saved, new Numbers(null, null, 0, null));
    assertThat(
            Arrays.equals(restored.floats(), floats) && Arrays.equals(restored.doubles(), doubles))
        .isTrue();
    assertThat(List.<Object>of(restored.big(), restored.money()))
        .containsExactly(saved.big(), saved.money());
    // JDK 17 itself writes 1.9999999999999998E23.
    assertThat(json(started(new Box<>("box", Double.valueOf("2e23")))))
        .contains("\"state\": 2.0E23");
  }

  @Test
  void commonTypesComeBackAndASetKeepsItsOrder() {
    record Common(
        Duration left,
        Optional<String> name,
        Set<String> tags,
        @JsonInclude(JsonInclude.Include.NON_NULL) String none) {}
    Common saved =
        new Common(
            Duration.ofNanos(1_000_000_001),
            Optional.empty(),
            new LinkedHashSet<>(List.of("z", "a", "m")),
            null);

    Common restored = roundTrip(saved, new Common(null, Optional.of("x"), null, ""));
    assertThat(restored).isEqualTo(saved);
    assertThat(restored.tags()).containsExactly("z", "a", "m");
    assertThat(roundTrip("a \"text\"\n", "")).isEqualTo("a \"text\"\n");
  }

  @Test
  void whatWouldBeLostOrWouldNameAClassIsRefusedAndTheOldFileStays() throws IOException {
    Path file = Files.writeString(directory.resolve("save"), "old");
    TimerHandle runnable = started().once(ofSeconds(1), () -> {});
    for (Object value :
        List.of(
            new Random(),
            (Runnable) () -> {},
            String.class,
            new ByClass[] {new ByClass(1)},
            runnable)) {
      GameSave save = GameSaves.of(started(new Box<>("box", new Any(value)))).save().join();
      assertThatThrownBy(() -> save.write(file))
          .isInstanceOf(SaveException.class)
          .hasMessageContainingAll("\"box\"", "/value");
    }
    assertThat(file).hasContent("old");

    GameLoop loop = started(new Box<>("box", new Typed(null)));
    assertFails(
        GameSaves.of(loop).restore(parse(json(loop).replace("null", "\"java.lang.String\""))),
        "no Java class");
  }

  @Test
  void commandMustBeHandledOrListedAndItsNameUnique() {
    GameLoop loop = started();
    loop.sendAfter(ofSeconds(1), new Mine.Blast());
    assertThatThrownBy(() -> json(loop)).hasMessageContainingAll("Blast", "withCommands");

    SaveFormat listed = SaveFormat.defaults().withCommands(Mine.Order.class);
    GameSave save = parse(json(GameSaves.of(loop, listed)));
    assertFails(GameSaves.of(loop).restore(save), "\"blast\"", "withCommands");
    @JsonTypeName("blast")
    record Twin() {}
    assertFails(
        GameSaves.of(loop, listed.withCommands(Twin.class)).restore(save), "Twin", "@JsonTypeName");
  }

  @Test
  void migrationsAreChainedAndLoseNoDigit() {
    GameSave old =
        parse(json(started(new Box<>("hero", new Old(5, -0.0, new BigDecimal("1.10"))))));
    Box<Now> hero = new Box<>("hero", new Now(0, 0, 0, null));
    hero.version = 3;
    GameLoop loop = started(hero);
    SaveFormat first =
        SaveFormat.defaults()
            .withMigration("hero", 1, state -> state.set("hitPoints", state.remove("health")));

    assertFails(GameSaves.of(loop, first).restore(old), "\"hero\"", "no migration from version 2");
    assertFails(
        GameSaves.of(loop, first.withMigration("hero", 2, state -> null)).restore(old),
        "version 2 failed");
    GameSaves.of(loop, first.withMigration("hero", 2, state -> state.put("mana", 9)))
        .restore(old)
        .join();
    assertThat(hero.state).isEqualTo(new Now(5, 9, -0.0, new BigDecimal("1.10")));
    assertFails(
        GameSaves.of(started(new Box<>("hero", 1))).restore(parse(json(loop))), "later release");
  }

  @Test
  void usersMapperShapesTheStateAndNothingElse() {
    ObjectMapper mapper =
        JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(SerializationFeature.INDENT_OUTPUT, SerializationFeature.WRAP_ROOT_VALUE)
            .enable(com.fasterxml.jackson.core.json.JsonWriteFeature.WRITE_NUMBERS_AS_STRINGS)
            .build();
    GameLoop loop = started(new Box<>("hero", new Now(1, 2, 3, null)));
    GameSaves saves = GameSaves.of(loop, SaveFormat.defaults().withMapper(mapper));

    assertThat(json(saves)).isEqualTo(json(loop).replace("hitPoints", "hit_points"));
    saves.restore(parse(json(saves))).join();
    assertThat(mapper.getRegisteredModuleIds()).isEmpty();
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void writeKeepsALinkAndPermissionsAndLeavesNothingElse() throws IOException {
    Path real = Files.writeString(directory.resolve("real"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(directory.resolve("link"), real);

    parse(fixture()).write(link);
    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(real)).isEqualTo(fixture());
    assertThat(Files.getPosixFilePermissions(real)).hasSize(2);
    assertThat(directory.toFile().list()).hasSize(2);
  }
}
