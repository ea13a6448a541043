package io.gameloop.save;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.gameloop.TimerHandle;
import java.io.IOException;

/** Teaches a mapper to write and read a {@link TimerHandle} within a state. */
final class TimerReferences {
  /** The one field of a reference. Its name lets references be found in a state of unknown type. */
  static final String FIELD = "$timer";

  private static final String ONLY_IN_STATES =
      "a TimerHandle can be stored only in a saveable's state.";

  /** Writes what stands for a handle. It is given to Jackson as an attribute. */
  interface Writer {
    void write(TimerHandle handle, JsonGenerator out) throws IOException;
  }

  /** Finds the handle with a number. It is given to Jackson as an attribute. */
  interface Reader {
    TimerHandle find(int number);
  }

  private TimerReferences() {}

  static SimpleModule module() {
    return new SimpleModule("gameloop-save-timers")
        .addSerializer(TimerHandle.class, new Serializer())
        .addDeserializer(TimerHandle.class, new Deserializer());
  }

  private static final class Serializer extends JsonSerializer<TimerHandle> {
    @Override
    public void serialize(TimerHandle handle, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      if (!(provider.getAttribute(Writer.class) instanceof Writer writer)) {
        throw JsonMappingException.from(out, ONLY_IN_STATES);
      }
      writer.write(handle, out);
    }

    @Override
    public void serializeWithType(
        TimerHandle handle, JsonGenerator out, SerializerProvider provider, TypeSerializer types)
        throws IOException {
      serialize(handle, out, provider);
    }
  }

  private static final class Deserializer extends JsonDeserializer<TimerHandle> {
    @Override
    public TimerHandle deserialize(JsonParser in, DeserializationContext context)
        throws IOException {
      if (!(context.getAttribute(Reader.class) instanceof Reader reader)) {
        throw JsonMappingException.from(in, ONLY_IN_STATES);
      }
      JsonNode reference = context.readTree(in);
      if (reference.size() != 1 || !reference.path(FIELD).isInt()) {
        throw JsonMappingException.from(in, "a timer must be written as {\"" + FIELD + "\": 0}.");
      }
      return reader.find(reference.path(FIELD).intValue());
    }

    @Override
    public Object deserializeWithType(
        JsonParser in, DeserializationContext context, TypeDeserializer types) throws IOException {
      return deserialize(in, context);
    }
  }
}
