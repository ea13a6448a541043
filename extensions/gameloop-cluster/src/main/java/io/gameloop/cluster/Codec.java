package io.gameloop.cluster;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.gameloop.GameLoopException;
import io.gameloop.TimerHandle;
import io.gameloop.cluster.Message.Payload;
import io.gameloop.save.SaveFormat;
import java.io.IOException;
import java.util.Set;

/**
 * Turns commands, events and states into JSON and back. Any thread may call it. Unless a method
 * says otherwise, it throws {@link IllegalArgumentException} for a value that it cannot take.
 */
final class Codec {
  /** With its envelope, that fits in one of Pekko's frames. */
  static final int MAX_BYTES = 1_000_000;

  private final MessageTypes types;
  private final ObjectMapper messages;
  private final ObjectMapper states;

  Codec(MessageTypes types, SaveFormat format) {
    this.types = types;
    // The other node may run a release in which the type has a field more, or one less.
    this.messages =
        format
            .copyMapper()
            .disable(
                DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);
    this.states =
        messages
            .copy()
            .registerModule(
                new SimpleModule("gameloop-cluster")
                    .addSerializer(TimerHandle.class, new AsNull()));
  }

  Payload encode(Object message) {
    String name = types.nameOf(message);
    if (name == null) {
      throw notListed(message.getClass().getName());
    }
    return new Payload(name, write(messages, message, "The message " + name));
  }

  Object decode(Payload payload) {
    Class<?> type = types.named(payload.type());
    if (type == null) {
      throw notListed(Text.quote(payload.type()));
    }
    try {
      return read(payload, type);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "The message " + payload.type() + " cannot be read: " + Text.describe(e), e);
    }
  }

  Payload encodeState(Object state, String key) {
    return new Payload("", write(states, state, "The state of " + Text.quote(key)));
  }

  /** The type comes from the caller's own code, so it need not be listed. */
  <S> S decodeState(Payload payload, String key, Class<S> type) {
    try {
      return read(payload, type);
    } catch (IOException e) {
      throw new GameLoopException(
          "The state of " + Text.quote(key) + " cannot be read as " + type.getName() + ": " + e, e);
    }
  }

  Set<String> namesOfSubtypes(Class<?> type) {
    Set<String> names = types.namesOfSubtypes(type);
    if (names.isEmpty()) {
      throw notListed(type.getName());
    }
    return names;
  }

  private <T> T read(Payload payload, Class<T> type) throws IOException {
    T value = messages.readValue(payload.json(), type);
    if (value == null) {
      throw new IOException("it is null");
    }
    return value;
  }

  private static byte[] write(ObjectMapper mapper, Object value, String subject) {
    byte[] json;
    try {
      json = mapper.writeValueAsBytes(value);
    } catch (IOException e) {
      throw new IllegalArgumentException(subject + " cannot be encoded: " + e.getMessage(), e);
    }
    if (json.length > MAX_BYTES) {
      throw new IllegalArgumentException(
          subject + " takes " + json.length + " bytes, which is past the limit of " + MAX_BYTES);
    }
    return json;
  }

  private static IllegalArgumentException notListed(String type) {
    return new IllegalArgumentException(
        "The type " + type + " is not listed. Add it with ClusterConfig.withMessages.");
  }

  /** A timer means nothing outside its loop. */
  private static final class AsNull extends JsonSerializer<TimerHandle> {
    @Override
    public void serialize(TimerHandle timer, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      out.writeNull();
    }
  }
}
