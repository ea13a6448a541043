package io.gameloop.save;

import io.gameloop.tools.Capture;
import io.gameloop.tools.Input;
import io.gameloop.tools.Turn;
import java.util.List;

/** One line of a recording. */
interface Line {
  String FORMAT = "gameloop-recording";
  int VERSION = 1;

  StoredNames<Turn> TURNS =
      new StoredNames<>(
          Turn.values(),
          turn ->
              switch (turn) {
                case FRAME -> "frame";
                case STEPPED_FRAME -> "steppedFrame";
                case DRAIN -> "drain";
                case CALL -> "call";
                case CATCH_UP -> "catchUp";
              });

  Line HEADER =
      () ->
          object(
              out -> {
                out.writeStringField("format", FORMAT);
                out.writeNumberField("version", VERSION);
              });

  /** Returns its JSON, with no line break at the end. */
  byte[] encode();

  private static byte[] object(Json.Content fields) {
    return Json.toBytes(
        out -> {
          out.writeStartObject();
          fields.writeTo(out);
          out.writeEndObject();
        });
  }

  /** The opening of a recording that began before the game's start. */
  record OpenBeforeStart(long frameIndex, long workCount) implements Line {
    @Override
    public byte[] encode() {
      return object(
          out -> {
            out.writeStringField("open", "beforeStart");
            out.writeNumberField("frameIndex", frameIndex);
            out.writeNumberField("work", workCount);
          });
    }
  }

  /** The opening of any other recording. */
  record OpenWithSave(GameSave save, List<Input> pauses, long workCount) implements Line {
    OpenWithSave(Capture capture, SaveFormat format) {
      this(new GameSave(capture, format), capture.pauses(), capture.workCount());
    }

    @Override
    public byte[] encode() {
      return object(
          out -> {
            out.writeStringField("open", "withSave");
            out.writeNumberField("work", workCount);
            InputJson.writeAll("pauses", pauses, out);
            InputJson.writeSave(save, out);
          });
    }
  }

  /** A turn and its inputs. */
  record TurnLine(Turn turn, long nanos, List<Input> inputs) implements Line {
    boolean isFrame() {
      return turn == Turn.FRAME || turn == Turn.STEPPED_FRAME;
    }

    /** Returns whether its length says all about it. */
    boolean isPlainFrame() {
      return turn == Turn.FRAME && inputs.isEmpty();
    }

    @Override
    public byte[] encode() {
      return object(
          out -> {
            out.writeStringField("turn", TURNS.of(turn));
            if (isFrame()) {
              out.writeNumberField("nanos", nanos);
            }
            InputJson.writeAll("inputs", inputs, out);
          });
    }
  }

  /** Something that could not be recorded. */
  record Note(String text) implements Line {
    @Override
    public byte[] encode() {
      return object(out -> out.writeStringField("note", text));
    }
  }

  /** A check as it was read. */
  final class Check implements Line {
    private final byte[] json;

    Check(byte[] json) {
      this.json = json;
    }

    @Override
    public byte[] encode() {
      return json;
    }
  }
}
