package io.gameloop.save;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Encodes values one after another, on one thread at a time. They share a generator, since making
 * one costs as much as writing a small value.
 */
final class ValueWriter {
  private final ValueCodec codec;

  /** A generator that is between two values. One that has failed never comes back here. */
  private @Nullable JsonGenerator idle;

  ValueWriter(ValueCodec codec) {
    this.codec = codec;
  }

  /** The subject begins the message of a failure. */
  JsonText write(Object value, Supplier<String> subject) {
    try {
      JsonGenerator out = idle != null ? idle : Json.FACTORY.createGenerator(new JsonBuffer());
      idle = null;
      codec.write(out, value, subject);
      out.flush();
      if (!out.isClosed() && out.getOutputContext().inRoot()) {
        idle = out;
      }
      return new JsonText(((JsonBuffer) out.getOutputTarget()).take());
    } catch (IOException failure) {
      throw ValueCodec.failure(subject.get() + " cannot be written", failure);
    }
  }
}
