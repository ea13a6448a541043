package io.gameloop.save;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.util.function.Supplier;

/** Decodes stored values one after another, on one thread at a time. */
final class ValueReader {
  private final SharedParser texts = new SharedParser();

  /** The subject begins the message of a failure. */
  Object read(ObjectReader with, JsonText text, Supplier<String> subject) {
    Object value;
    try {
      JsonParser in = texts.begin(text);
      in.setCodec(with);
      value = with.readValue(in);
      texts.end(in);
    } catch (IOException | RuntimeException failure) {
      throw ValueCodec.failure(subject.get() + " cannot be read", failure);
    }
    if (value == null) {
      throw new SaveException(subject.get() + " is null.");
    }
    return value;
  }
}
