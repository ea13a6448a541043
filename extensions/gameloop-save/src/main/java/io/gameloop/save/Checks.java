package io.gameloop.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.gameloop.TimerHandle;
import io.gameloop.tools.Capture;
import io.gameloop.tools.LoopState;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Encodes the saveables' states as a recording's {@code check} line, and compares two such lines.
 */
final class Checks {
  static final String FIELD = "check";
  private static final byte[] BEGINNING = ("{\"" + FIELD + "\":").getBytes(UTF_8);
  private static final String ABSENT = "(absent)";

  private record Difference(
      String field, @Nullable JsonNode recorded, @Nullable JsonNode replayed) {}

  private Checks() {}

  /** Returns the line for a capture, or for a game with nothing to capture if that is null. */
  static byte[] encode(@Nullable Capture capture, SaveFormat format) {
    return Json.toBytes(
        out -> {
          out.writeStartObject();
          out.writeArrayFieldStart(FIELD);
          if (capture != null) {
            writeParts(capture, format.codec(), out);
          }
          out.writeEndArray();
          out.writeEndObject();
        });
  }

  private static void writeParts(Capture capture, ValueCodec codec, JsonGenerator out)
      throws IOException {
    ObjectWriter writer = codec.checkWriter((handle, to) -> describe(capture, handle, to));
    for (LoopState.Part part : capture.state().parts()) {
      out.writeStartObject();
      out.writeStringField("key", part.key());
      out.writeNumberField("version", part.version());
      out.writeFieldName("state");
      codec.write(writer, out, part.state(), () -> "The state of " + Json.quote(part.key()));
      out.writeEndObject();
    }
  }

  /** A timer's number would say nothing of the timer, and would change with unrelated ones. */
  private static void describe(Capture capture, TimerHandle handle, JsonGenerator out)
      throws IOException {
    int index = capture.indexOf(handle);
    LoopState.Timer timer =
        index < 0 ? capture.describeEnded(handle) : capture.state().timers().get(index);
    out.writeStartObject();
    out.writeBooleanField("pending", timer.pending());
    out.writeNumberField("remainingNanos", timer.remainingNanos());
    out.writeNumberField("intervalNanos", timer.intervalNanos());
    out.writeEndObject();
  }

  /** Returns whether a line begins as those that this class writes do. */
  static boolean isCheck(byte[] line) {
    return line.length > BEGINNING.length
        && ByteBuffer.wrap(line, 0, BEGINNING.length).equals(ByteBuffer.wrap(BEGINNING));
  }

  static List<LoopState.Part> read(Fields line) {
    Set<String> keys = new HashSet<>();
    return line.objects(FIELD, part -> StoredSave.readPart(part, keys));
  }

  /** Returns the first difference between two lines. Older recorded states are migrated first. */
  static Optional<Divergence> compare(
      byte[] recorded,
      byte[] replayed,
      SaveFormat format,
      long frame,
      Supplier<List<String>> notes) {
    if (Arrays.equals(recorded, replayed)) {
      return Optional.empty();
    }
    Map<String, LoopState.Part> before = byKey(recorded);
    Map<String, LoopState.Part> now = byKey(replayed);
    Set<String> keys = new LinkedHashSet<>(before.keySet());
    keys.addAll(now.keySet());
    for (String key : keys) {
      Difference found = compare(before.get(key), now.get(key), format);
      if (found != null) {
        return Optional.of(
            new FoundDivergence(
                frame,
                key,
                found.field(),
                show(found.recorded()),
                show(found.replayed()),
                notes.get()));
      }
    }
    return Optional.empty();
  }

  private static Map<String, LoopState.Part> byKey(byte[] line) {
    Map<String, LoopState.Part> parts = new LinkedHashMap<>();
    RecordingReader.parse(line).as(Checks::read).forEach(part -> parts.put(part.key(), part));
    return parts;
  }

  private static @Nullable Difference compare(
      LoopState.@Nullable Part recorded, LoopState.@Nullable Part replayed, SaveFormat format) {
    if (recorded == null || replayed == null) {
      return new Difference("", treeOf(recorded), treeOf(replayed));
    }
    JsonText before =
        format.migrate(
            recorded.key(), (JsonText) recorded.state(), recorded.version(), replayed.version());
    JsonText now = (JsonText) replayed.state();
    return before.hasSameBytes(now) ? null : compareTrees(before.toTree(), now.toTree());
  }

  private static @Nullable JsonNode treeOf(LoopState.@Nullable Part part) {
    return part == null ? null : ((JsonText) part.state()).toTree();
  }

  private static @Nullable Difference compareTrees(
      @Nullable JsonNode recorded, @Nullable JsonNode replayed) {
    if (recorded instanceof ObjectNode && replayed instanceof ObjectNode) {
      Set<String> names = new LinkedHashSet<>();
      recorded.fieldNames().forEachRemaining(names::add);
      replayed.fieldNames().forEachRemaining(names::add);
      for (String name : names) {
        Difference found = compareTrees(recorded.get(name), replayed.get(name));
        if (found != null) {
          return within(name, found);
        }
      }
      return null;
    }
    if (recorded instanceof ArrayNode && replayed instanceof ArrayNode) {
      for (int i = 0; i < Math.max(recorded.size(), replayed.size()); i++) {
        Difference found = compareTrees(recorded.get(i), replayed.get(i));
        if (found != null) {
          return within(Integer.toString(i), found);
        }
      }
      return null;
    }
    return recorded != null && replayed != null && isSame(recorded, replayed)
        ? null
        : new Difference("", recorded, replayed);
  }

  /** A migration may write 1 for 1.0. Only a negative zero is a double in these trees. */
  private static boolean isSame(JsonNode one, JsonNode other) {
    boolean decimals = one.isNumber() && other.isNumber() && !one.isDouble() && !other.isDouble();
    return decimals ? one.decimalValue().compareTo(other.decimalValue()) == 0 : one.equals(other);
  }

  private static Difference within(String name, Difference inner) {
    return new Difference(
        Json.pointerStep(name) + inner.field(), inner.recorded(), inner.replayed());
  }

  private static String show(@Nullable JsonNode value) {
    return value == null ? ABSENT : value.toString();
  }
}
