package io.gameloop.save;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Values share a parser, a generator and a check of their fields. None may affect the next. */
class ManyValuesTest extends Games {
  record Say(String text, Object extra) {}

  @JsonDeserialize(using = ReadsOneToken.class)
  record Ignored() {}

  static final class ReadsOneToken extends JsonDeserializer<Ignored> {
    @Override
    public Ignored deserialize(JsonParser in, DeserializationContext context) {
      return new Ignored();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void statesOfAnyLengthFollowEachOther(boolean readsPastTheValue) {
    List<Object> states = new ArrayList<>(List.of(1, 23, true, 4.5, 6L));
    for (int length = 7995; length < 8002; length++) { // A parser's buffer holds 8,000 bytes.
      states.addAll(List.of("x".repeat(length), length));
    }
    List<Box<Object>> boxes = new ArrayList<>();
    states.forEach(state -> boxes.add(new Box<>("box " + boxes.size(), state)));
    ObjectMapper mapper =
        new ObjectMapper()
            .configure(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, readsPastTheValue);
    GameSaves saves =
        GameSaves.of(
            started(boxes.toArray(Box<?>[]::new)), SaveFormat.defaults().withMapper(mapper));
    GameSave save = saves.save().join();
    boxes.forEach(box -> box.state = "lost");

    saves.restore(save).join();

    assertThat(boxes.stream().map(box -> box.state)).containsExactlyElementsOf(states);
  }

  @Test
  void stateThatADeserializerLeavesUnreadDoesNotReachTheNext() {
    for (Object unread : List.of("short", "long".repeat(5000), List.of(1, 2), new Say("a", 3))) {
      String save = json(started(new Box<>("first", unread), new Box<>("second", 7)));
      Box<Integer> second = new Box<>("second", 0);

      restore(started(new Box<>("first", new Ignored()), second), save);

      assertThat(second.state).isEqualTo(7);
    }
  }

  @Test
  void commandThatFailsHalfWrittenDoesNotReachTheNext() throws IOException {
    Path file = directory.resolve("run");
    Say first = new Say("first", 1);
    Say last = new Say("last".repeat(5000), 2);
    GameLoop loop = newLoop(handler(Say.class, say -> {}));
    try (GameRecorder recorder = GameRecorder.start(GameSaves.of(loop), file, 0)) {
      loop.startAsync();
      List.of(first, new Say("bad".repeat(5000), new Random()), last, first).forEach(loop::send);
      loop.step(1);
    }
    List<Say> heard = new ArrayList<>();

    GameReplay.read(file).play(GameSaves.of(newLoop(handler(Say.class, heard::add))));

    assertThat(heard).containsExactly(first, last, first);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 15, 16, 17, 40})
  void fieldIsRefusedOnlyIfItsOwnObjectRepeatsIt(int count) {
    String save = json(started(new Box<>("box", "here")));
    String fields = IntStream.range(0, count).mapToObj(i -> "\"f" + i + "\":0,").collect(joining());
    String apart = "{" + fields + "\"in\":[{" + fields + "},{" + fields + "}]}";
    assertThat(parse(save.replace("\"here\"", apart)).unsaved()).isEmpty();

    for (String name : List.of("f0", "f" + (count - 1))) {
      String repeats = "[{" + fields + "\"in\":{},\"" + name + "\":1}]";
      String edited = save.replace("\"here\"", repeats);
      assertThatThrownBy(() -> parse(edited)).hasMessageContaining("Duplicate field '" + name);
      assertThatThrownBy(() -> GameSave.fromBytes(edited.getBytes(UTF_16)))
          .hasMessageContaining("Duplicate field '" + name);
    }
  }
}
