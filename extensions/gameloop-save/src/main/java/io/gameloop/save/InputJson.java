package io.gameloop.save;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import io.gameloop.tools.Input;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the inputs of a recording. A stored input's payload is a {@link StoredValue}, or
 * for a restore a {@link GameSave}.
 */
final class InputJson {
  private static final StoredNames<Input.Kind> KINDS =
      new StoredNames<>(
          Input.Kind.values(),
          kind ->
              switch (kind) {
                case COMMAND -> "command";
                case EVENT -> "event";
                case INITIALIZE -> "initialize";
                case START -> "start";
                case STOP -> "stop";
                case RESTART -> "restart";
                case PAUSE -> "pause";
                case RESUME -> "resume";
                case RESUME_ALL -> "resumeAll";
                case CHANNEL_PAUSED -> "channelPaused";
                case TIME_SCALE -> "timeScale";
                case CHANNEL_TIME_SCALE -> "channelTimeScale";
                case CHANNEL_TICK_WHEN_PAUSED -> "channelTickWhenPaused";
                case CHANNEL_UNSCALED -> "channelUnscaled";
                case CHANNEL_FIXED -> "channelFixed";
                case SUB_STATE -> "subState";
                case RESTORE -> "restore";
                case WORK_ENDED -> "workEnded";
                case STARTED -> "started";
              });

  private static final StoredNames<Input.Place> PLACES =
      new StoredNames<>(
          Input.Place.values(),
          place ->
              switch (place) {
                case QUEUE -> "queue";
                case SOURCE -> "source";
                case WAIT_FOR -> "waitFor";
                case END -> "end";
              });

  private InputJson() {}

  /** Returns the field that holds a kind's name, or null if it has none. */
  private static @Nullable String nameField(Input.Kind kind) {
    return switch (kind) {
      case PAUSE, RESUME -> "reason";
      case CHANNEL_PAUSED,
          CHANNEL_TIME_SCALE,
          CHANNEL_TICK_WHEN_PAUSED,
          CHANNEL_UNSCALED,
          CHANNEL_FIXED ->
          "channel";
      case SUB_STATE -> "name";
      default -> null;
    };
  }

  static void writeAll(String field, List<Input> inputs, JsonGenerator out) throws IOException {
    out.writeArrayFieldStart(field);
    for (Input input : inputs) {
      write(input, out);
    }
    out.writeEndArray();
  }

  private static void write(Input input, JsonGenerator out) throws IOException {
    out.writeStartObject();
    out.writeStringField("kind", KINDS.of(input.kind()));
    out.writeStringField("place", PLACES.of(input.place()));
    if (input.position() != 0) {
      out.writeNumberField("position", input.position());
    }
    String nameField = nameField(input.kind());
    if (nameField != null) {
      out.writeStringField(nameField, input.name());
    }
    switch (input.kind()) {
      case COMMAND, EVENT -> ((StoredValue) requireNonNull(input.payload())).writeFields(out);
      case RESTORE -> writeSave((GameSave) requireNonNull(input.payload()), out);
      case PAUSE, RESUME -> out.writeBooleanField("system", input.number() != 0);
      case CHANNEL_PAUSED, CHANNEL_TICK_WHEN_PAUSED, CHANNEL_UNSCALED, CHANNEL_FIXED ->
          out.writeBooleanField("on", input.number() != 0);
      case TIME_SCALE, CHANNEL_TIME_SCALE ->
          out.writeNumberField("scale", Float.intBitsToFloat((int) input.number()));
      case WORK_ENDED, STARTED -> out.writeNumberField("work", input.number());
      default -> {}
    }
    out.writeEndObject();
  }

  static void writeSave(GameSave save, JsonGenerator out) throws IOException {
    out.writeFieldName("save");
    new JsonText(save.bytes()).copyTo(out);
  }

  static GameSave readSave(Fields fields) {
    return new GameSave(fields.text("save").toBytes());
  }

  static Input read(Fields fields) {
    Input.Kind kind = fields.constant("kind", KINDS);
    String nameField = nameField(kind);
    String name = nameField == null ? "" : fields.string(nameField);
    if (nameField != null && kind != Input.Kind.SUB_STATE && name.trim().isEmpty()) {
      throw fields.invalid(nameField, "must not be blank");
    }
    long number =
        switch (kind) {
          case PAUSE, RESUME -> fields.flag("system") ? 1 : 0;
          case CHANNEL_PAUSED, CHANNEL_TICK_WHEN_PAUSED, CHANNEL_UNSCALED, CHANNEL_FIXED ->
              fields.flag("on") ? 1 : 0;
          case TIME_SCALE, CHANNEL_TIME_SCALE -> Float.floatToIntBits(fields.scale("scale"));
          case WORK_ENDED, STARTED -> fields.count("work");
          default -> 0;
        };
    Object payload =
        switch (kind) {
          case COMMAND, EVENT -> StoredValue.read(fields);
          case RESTORE -> readSave(fields);
          default -> null;
        };
    int position = fields.has("position") ? fields.integer("position") : 0;
    return new Input(kind, name, number, payload, fields.constant("place", PLACES), position);
  }

  static Input withPayload(Input input, Object payload) {
    return new Input(
        input.kind(), input.name(), input.number(), payload, input.place(), input.position());
  }
}
