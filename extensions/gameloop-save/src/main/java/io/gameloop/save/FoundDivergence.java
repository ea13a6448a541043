package io.gameloop.save;

import java.util.List;

/** A divergence, with the notes that came before it. */
record FoundDivergence(
    long frame, String key, String field, String recorded, String replayed, List<String> notes)
    implements Divergence {
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    text.append("After frame ").append(frame).append(", ").append(Json.quote(key));
    text.append(field.isEmpty() ? " differs" : " differs at " + Json.shorten(field));
    text.append(": recorded ").append(Json.shorten(recorded));
    text.append(", replayed ").append(Json.shorten(replayed)).append('.');
    if (!notes.isEmpty()) {
      text.append(" These could not be recorded or saved:");
      notes.forEach(note -> text.append("\n  ").append(note));
    }
    return text.toString();
  }
}
