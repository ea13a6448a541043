package io.gameloop.save;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectWriter;
import io.gameloop.TimerHandle;
import io.gameloop.tools.Capture;
import io.gameloop.tools.LoopState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Encodes one capture as a save. */
final class SaveWriter {
  private final Capture capture;
  private final SaveFormat format;
  private final KeptParts kept;
  private final TypeNames names;
  private final List<LoopState.Timer> timers;

  /** The numbers of the timers that come after the capture's own: ended ones, and kept ones. */
  private final IdentityHashMap<TimerHandle, Integer> added = new IdentityHashMap<>();

  private final IdentityHashMap<TimerHandle, LoopState.Timer> asStored = new IdentityHashMap<>();

  private SaveWriter(Capture capture, SaveFormat format) {
    this.capture = capture;
    this.format = format;
    this.kept = capture.kept() instanceof KeptParts parts ? parts : KeptParts.NONE;
    this.names = format.typeNames(capture.commandTypes());
    this.timers = new ArrayList<>(capture.state().timers());
    for (int i = 0; i < kept.handles().size(); i++) {
      asStored.put(kept.handles().get(i), kept.timers().get(i));
    }
  }

  static byte[] encode(Capture capture, SaveFormat format) {
    return Json.toBytes(new SaveWriter(capture, format)::write);
  }

  private void write(JsonGenerator out) throws IOException {
    LoopState state = capture.state();
    out.setPrettyPrinter(new SaveLayout());
    out.writeStartObject();
    out.writeStringField("format", StoredSave.FORMAT);
    out.writeNumberField("version", StoredSave.VERSION);
    out.writeArrayFieldStart("saveables");
    writeParts(state.parts(), out);
    out.writeEndArray();
    out.writeArrayFieldStart("timers");
    for (LoopState.Timer timer : timers) {
      writeTimer(timer, out);
    }
    out.writeEndArray();
    out.writeArrayFieldStart("commands");
    for (Object command : state.commands()) {
      out.writeStartObject();
      store(command).writeFields(out);
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeFieldName("clocks");
    ClocksJson.write(state.clocks(), out);
    out.writeArrayFieldStart("unsaved");
    for (String description : capture.unsaved()) {
      out.writeString(description);
    }
    out.writeEndArray();
    out.writeEndObject();
  }

  private void writeParts(List<LoopState.Part> parts, JsonGenerator out) throws IOException {
    List<LoopState.Part> keptParts = stillKept(parts);
    ObjectWriter writer = format.codec().stateWriter(this::writeReference);
    int position = 0;
    for (LoopState.Part part : parts) {
      beginPart(part, position++, out);
      format
          .codec()
          .write(writer, out, part.state(), () -> "The state of " + Json.quote(part.key()));
      out.writeEndObject();
    }
    for (LoopState.Part part : keptParts) {
      beginPart(part, position++, out);
      ((JsonText) part.state()).copyTo(out, this::renumber);
      out.writeEndObject();
    }
  }

  /** Adds the kept timers, and returns the kept parts, of the keys that no saveable has now. */
  private List<LoopState.Part> stillKept(List<LoopState.Part> present) {
    if (kept.parts().isEmpty() && kept.unplaced().isEmpty()) {
      return List.of();
    }
    Set<String> keys = present.stream().map(LoopState.Part::key).collect(Collectors.toSet());
    for (int number : kept.unplaced()) {
      if (!keys.contains(kept.timers().get(number).key())) {
        renumber(number);
      }
    }
    return kept.parts().stream()
        .filter(part -> !keys.contains(part.key()))
        .collect(Collectors.toList());
  }

  private static void beginPart(LoopState.Part part, int position, JsonGenerator out)
      throws IOException {
    out.writeStartObject();
    out.writeStringField("key", part.key());
    out.writeNumberField("version", part.version());
    if (part.tieRank() != position) {
      out.writeNumberField("tieRank", part.tieRank());
    }
    if (part.untickedNanos() != 0 || part.intoIntervalNanos() != 0) {
      out.writeNumberField("untickedNanos", part.untickedNanos());
      out.writeNumberField("intoIntervalNanos", part.intoIntervalNanos());
    }
    out.writeFieldName("state");
  }

  private void writeReference(TimerHandle handle, JsonGenerator out) throws IOException {
    out.writeStartObject();
    out.writeNumberField(TimerReferences.FIELD, numberOf(handle));
    out.writeEndObject();
  }

  /** Turns a timer's number in the restored save into its number in this one. */
  private int renumber(int number) {
    return number >= 0 && number < kept.handles().size()
        ? numberOf(kept.handles().get(number))
        : -1;
  }

  private int numberOf(TimerHandle handle) {
    int index = capture.indexOf(handle);
    return index >= 0 ? index : added.computeIfAbsent(handle, this::add);
  }

  private int add(TimerHandle handle) {
    LoopState.Timer ended = capture.describeEnded(handle);
    // A timer still has its stored command if the restore found no scope for it.
    timers.add(
        ended.command() instanceof StoredValue ? asStored.getOrDefault(handle, ended) : ended);
    return timers.size() - 1;
  }

  private void writeTimer(LoopState.Timer timer, JsonGenerator out) throws IOException {
    out.writeStartObject();
    // The command of a timer with no scope is never read, so its handler may well be gone.
    (timer.scope() == LoopState.ScopeKind.NONE ? encode(timer.command()) : store(timer.command()))
        .writeFields(out);
    out.writeStringField("scope", StoredSave.SCOPES.of(timer.scope()));
    if (StoredSave.hasKey(timer.scope())) {
      out.writeStringField("key", timer.key());
    }
    out.writeStringField("channel", timer.channel());
    out.writeBooleanField("pending", timer.pending());
    out.writeNumberField("remainingNanos", timer.remainingNanos());
    out.writeNumberField("intervalNanos", timer.intervalNanos());
    out.writeEndObject();
  }

  /** Refuses a command that a restore would not find, while the last good save still exists. */
  private StoredValue store(Object command) {
    Class<?> type = TypeNames.typeOf(command);
    if (!(command instanceof StoredValue) && !type.equals(names.find(TypeNames.nameOf(type)))) {
      throw new SaveException(TypeNames.notListed("The command " + type.getName()));
    }
    return encode(command);
  }

  private StoredValue encode(Object command) {
    return command instanceof StoredValue stored
        ? stored
        : format.codec().store(command, "command");
  }
}
