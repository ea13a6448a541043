package io.gameloop.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gameloop.tools.Input;
import io.gameloop.tools.Turn;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a recording, one at a time. */
final class RecordingReader implements LineSource {
  private final LineInput in;
  private final Line opening;
  private long lineNumber = 1;
  private int lineLength;

  /** Reads the header and the opening. */
  RecordingReader(byte[] file) {
    in = new LineInput(file);
    checkHeader(in.next());
    Line second = next(RecordingReader::readOpening);
    if (second == null) {
      throw new SaveException(
          "The recording is cut short before its opening, so it holds nothing.");
    }
    opening = second;
  }

  private static void checkHeader(byte @Nullable [] line) {
    if (line == null) {
      throw new SaveException("The recording is cut short before its first line.");
    }
    Fields header;
    try {
      header = Fields.parse(line);
    } catch (IOException failure) {
      throw new SaveException("This is not a recording: its first line is no JSON.", failure);
    }
    if (header == null || !Line.FORMAT.equals(header.find("format"))) {
      throw new SaveException(
          "This is not a recording: it has no field \"format\": \"" + Line.FORMAT + "\".");
    }
    StoredSave.checkVersion(header, "recording", Line.VERSION);
  }

  @Override
  public Line opening() {
    return opening;
  }

  /** It does not parse checks, which a replay mostly compares as bytes. */
  @Override
  public @Nullable Line next() {
    return next(RecordingReader::readValid);
  }

  /** Returns the next line, all of which it has checked, or null at the end. */
  @Nullable Line nextValidated() {
    return next(RecordingReader::read);
  }

  /** Returns the number of bytes in the last line that it read. */
  int lineLength() {
    return lineLength;
  }

  private @Nullable Line next(Function<byte[], Line> reader) {
    byte[] line = in.next();
    lineNumber++;
    lineLength = line == null ? 0 : line.length;
    try {
      return line == null ? null : reader.apply(line);
    } catch (SaveException failure) {
      throw new SaveException(
          "Line " + lineNumber + " of the recording is not valid. " + failure.getMessage(),
          failure);
    }
  }

  private static Line readOpening(byte[] line) {
    return parse(line)
        .as(
            fields ->
                switch (fields.string("open")) {
                  case "beforeStart" ->
                      new Line.OpenBeforeStart(fields.count("frameIndex"), fields.count("work"));
                  case "withSave" ->
                      new Line.OpenWithSave(
                          InputJson.readSave(fields),
                          fields.objects("pauses", RecordingReader::readPause),
                          fields.count("work"));
                  default -> throw fields.invalid("open", "must be beforeStart or withSave");
                });
  }

  private static Input readPause(Fields fields) {
    Input input = InputJson.read(fields);
    if (input.kind() != Input.Kind.PAUSE && input.kind() != Input.Kind.CHANNEL_PAUSED) {
      throw fields.invalid("kind", "must be pause or channelPaused");
    }
    return input;
  }

  private static Line readValid(byte[] line) {
    return Checks.isCheck(line) ? new Line.Check(line) : read(line);
  }

  private static Line read(byte[] line) {
    if (line.length > 0 && line[0] >= '0' && line[0] <= '9') {
      try {
        return new Line.TurnLine(
            Turn.FRAME, Long.parseLong(new String(line, UTF_8).trim()), List.of());
      } catch (NumberFormatException failure) {
        throw new SaveException("A frame's length must be a whole number of 64 bits.", failure);
      }
    }
    return parse(line)
        .as(
            fields -> {
              if (fields.has("turn")) {
                return readTurn(fields);
              } else if (fields.has("note")) {
                return new Line.Note(fields.string("note"));
              }
              Checks.read(fields);
              return new Line.Check(line);
            });
  }

  private static Line readTurn(Fields fields) {
    Turn turn = fields.constant("turn", Line.TURNS);
    long nanos = turn == Turn.FRAME || turn == Turn.STEPPED_FRAME ? fields.count("nanos") : 0;
    return new Line.TurnLine(turn, nanos, fields.objects("inputs", InputJson::read));
  }

  static Fields parse(byte[] line) {
    Fields fields;
    try {
      fields = Fields.parse(line);
    } catch (IOException failure) {
      throw new SaveException("It is not valid JSON: " + failure.getMessage(), failure);
    }
    if (fields == null) {
      throw new SaveException("It is no JSON object.");
    }
    return fields;
  }

  @Override
  public void close() {
    in.close();
  }
}
