package io.gameloop.save;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Turns a game's states, commands and events into JSON and back. Any thread may use it. */
final class ValueCodec {
  private final ObjectMapper mapper;
  private final ObjectWriter writer;
  private final ObjectWriter sortingWriter;
  private final Map<Class<?>, ObjectReader> readers = new ConcurrentHashMap<>();

  ValueCodec(ObjectMapper given) {
    // These features would reach beyond the value, into the file or the game's own objects.
    mapper =
        given
            .copy()
            .registerModule(TimerReferences.module())
            .disable(
                SerializationFeature.INDENT_OUTPUT,
                SerializationFeature.WRAP_ROOT_VALUE,
                SerializationFeature.CLOSE_CLOSEABLE,
                SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .disable(DeserializationFeature.UNWRAP_ROOT_VALUE);
    writer = mapper.writer();
    sortingWriter =
        mapper
            .copy()
            .registerModule(
                new SimpleModule("gameloop-save-checks").setSerializerModifier(new SortedSets()))
            .writer();
  }

  ObjectMapper copyMapper() {
    return mapper.copy();
  }

  ObjectWriter stateWriter(TimerReferences.Writer timers) {
    return writer.withAttribute(TimerReferences.Writer.class, timers);
  }

  ObjectWriter checkWriter(TimerReferences.Writer timers) {
    return sortingWriter.withAttribute(TimerReferences.Writer.class, timers);
  }

  ObjectReader stateReader(Class<?> type, TimerReferences.Reader timers) {
    return mapper.readerFor(type).withAttribute(TimerReferences.Reader.class, timers);
  }

  /** Encodes a command, an event or a tree. The subject begins the message of a failure. */
  JsonText encode(Object value, Supplier<String> subject) {
    return new JsonText(Json.toBytes(out -> write(out, value, subject)));
  }

  /** Encodes a command or an event, as the noun says, together with the name of its type. */
  StoredValue store(Object value, String noun) {
    Class<?> type = TypeNames.typeOf(value);
    return new StoredValue(
        TypeNames.nameOf(type), encode(value, () -> "The " + noun + " " + type.getName()));
  }

  /** Returns the reader of a command or an event. */
  ObjectReader reader(Class<?> type) {
    return readers.computeIfAbsent(type, mapper::readerFor);
  }

  /** Writes a command, an event or a tree. */
  void write(JsonGenerator out, Object value, Supplier<String> subject) {
    write(writer, out, value, subject);
  }

  void write(ObjectWriter with, JsonGenerator out, Object value, Supplier<String> subject) {
    try {
      with.writeValue(out.setCodec(mapper), value);
    } catch (IOException | RuntimeException failure) {
      throw failure(subject.get() + " cannot be written", failure);
    }
  }

  static SaveException failure(String what, Exception cause) {
    StringBuilder pointer = new StringBuilder();
    if (cause instanceof JsonMappingException mapping) {
      for (JsonMappingException.Reference step : mapping.getPath()) {
        String name = step.getFieldName();
        pointer.append(name == null ? "/" + step.getIndex() : Json.pointerStep(name));
      }
    }
    String where = pointer.length() == 0 ? "" : " at " + Json.shorten(pointer.toString());
    String why =
        cause instanceof JsonProcessingException json
            ? json.getOriginalMessage()
            : cause.getMessage();
    return new SaveException(what + where + ": " + why, cause);
  }
}
