package io.gameloop.save;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** A command or an event as a file holds it: the name of its type, and its JSON. */
record StoredValue(String type, JsonText value) {
  static StoredValue read(Fields fields) {
    return new StoredValue(fields.string("type"), fields.text("value"));
  }

  void writeFields(JsonGenerator out) throws IOException {
    out.writeStringField("type", type);
    out.writeFieldName("value");
    value.copyTo(out);
  }
}
