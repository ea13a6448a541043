package io.gameloop.debugger;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One saveable's part of a save. This class needs {@code gameloop-save}.
 *
 * @param state the very text of the save, so that no number is rounded on its way to the page
 */
record SavedState(String key, int version, String state) {
  // The save has just been made, and its size checked.
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .build())
          .build();

  static List<SavedState> allIn(String save) throws IOException {
    List<SavedState> states = new ArrayList<>();
    try (JsonParser parser = JSON.createParser(save.toCharArray())) {
      parser.nextToken();
      while (parser.nextValue() != JsonToken.END_OBJECT) {
        if (parser.currentName().equals("saveables")) {
          while (parser.nextToken() == JsonToken.START_OBJECT) {
            states.add(read(parser, save));
          }
        } else {
          parser.skipChildren();
        }
      }
    }
    return states;
  }

  private static SavedState read(JsonParser parser, String save) throws IOException {
    String key = "";
    int version = 0;
    String state = "";
    while (parser.nextValue() != JsonToken.END_OBJECT) {
      switch (parser.currentName()) {
        case "key" -> key = parser.getText();
        case "version" -> version = parser.getIntValue();
        case "state" -> {
          int start = (int) parser.currentTokenLocation().getCharOffset();
          parser.skipChildren().finishToken();
          state = save.substring(start, (int) parser.currentLocation().getCharOffset());
        }
        default -> parser.skipChildren();
      }
    }
    return new SavedState(key, version, state);
  }

  Json json() {
    return new Json()
        .put("key", key)
        .put("version", version)
        .put("length", state.length())
        .put("state", state);
  }
}
