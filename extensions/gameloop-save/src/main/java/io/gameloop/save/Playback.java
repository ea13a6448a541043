package io.gameloop.save;

import io.gameloop.GameLoopException;
import io.gameloop.runtime.GameLoop;
import io.gameloop.tools.IStoredPayload;
import io.gameloop.tools.Input;
import io.gameloop.tools.Player;
import io.gameloop.tools.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One replay in one loop. It is used on the thread that drives that loop. */
final class Playback {
  private static final int MOST_NOTES = 10;

  private final GameSaves saves;
  private final GameLoop loop;
  private final SaveFormat format;
  private final LineSource reader;
  private final Player player;

  /** The last notes, oldest first, each with the frame after which it last came. */
  private final Map<String, Long> notes = new LinkedHashMap<>();

  private final Map<Set<Class<?>>, TypeNames> typeNames = new HashMap<>();
  private final ValueReader values = new ValueReader();
  private final Set<String> unknownCommands = new HashSet<>();

  // Most inputs in a row meet the same types, and comparing those is cheaper than hashing them.
  private Set<Class<?>> lastTypes = Set.of();
  private @Nullable TypeNames lastNames;

  private @Nullable Line next;
  private @Nullable Divergence divergence;

  /** Why a payload could not be read. It is thrown once the turn is over, and from then on. */
  private @Nullable SaveException failure;

  /** Takes the loop over, and brings it to where the recording begins. */
  Playback(ParsedRecording recording, GameSaves saves) {
    this.saves = saves;
    this.loop = saves.loop();
    this.format = saves.format();
    this.player = loop.tools().replay();
    this.reader = recording.lines();
    try {
      open(reader.opening());
      next = reader.next();
    } catch (RuntimeException cause) {
      end();
      throw cause;
    }
  }

  private void open(Line opening) {
    if (opening instanceof Line.OpenWithSave with) {
      open(player, with, saves);
      with.save().unsaved().forEach(what -> note("what the opening save left out: " + what));
    } else if (opening instanceof Line.OpenBeforeStart before) {
      player.openBeforeStart(before.frameIndex(), before.workCount());
    }
  }

  static void open(Player player, Line.OpenWithSave opening, GameSaves saves) {
    try {
      player.open(new SaveSource(opening.save(), saves), opening.pauses(), opening.workCount());
    } catch (GameLoopException cause) {
      throw cause.getCause() instanceof SaveException ours ? ours : cause;
    }
  }

  Optional<Divergence> playTo(long frame) {
    boolean oneFrame = frame == loop.getFrameIndex() + 1;
    long goal = frame;
    while (next != null && (loop.getFrameIndex() < goal || belongsToLastFrame(next))) {
      Line line = next;
      next = reader.next(); // A frame that throws is not played twice.
      play(line);
      if (oneFrame && line instanceof Line.TurnLine turn && turn.isFrame()) {
        goal = Long.MIN_VALUE; // A restore may have set the index back.
      }
      if (divergence != null || failure != null) {
        next = null;
      }
    }
    if (next == null) {
      end();
    }
    if (failure != null) {
      throw failure;
    }
    return Optional.ofNullable(divergence);
  }

  private static boolean belongsToLastFrame(Line line) {
    return line instanceof Line.Check
        || line instanceof Line.Note
        || (line instanceof Line.TurnLine turn && turn.turn() == Turn.CATCH_UP);
  }

  private void play(Line line) {
    if (line instanceof Line.TurnLine turn) {
      player.play(
          turn.turn(),
          turn.nanos(),
          turn.inputs().isEmpty() ? turn.inputs() : prepare(turn.inputs()));
    } else if (line instanceof Line.Note note) {
      note(note.text());
    } else {
      check(line.encode());
    }
  }

  private void check(byte[] recorded) {
    try {
      byte[] replayed = Checks.encode(loop.tools().captureNow().orElse(null), format);
      divergence =
          Checks.compare(recorded, replayed, format, loop.getFrameIndex(), this::describeNotes)
              .orElse(null);
    } catch (GameLoopException cause) {
      failure = Futures.asSaveException(cause);
    }
  }

  private List<Input> prepare(List<Input> stored) {
    List<Input> inputs = new ArrayList<>(stored.size());
    for (Input input : stored) {
      if (input.payload() instanceof StoredValue value) {
        IStoredPayload payload = types -> read(value, input.kind() == Input.Kind.COMMAND, types);
        inputs.add(InputJson.withPayload(input, payload));
      } else if (input.payload() instanceof GameSave save) {
        inputs.add(InputJson.withPayload(input, new SaveSource(save, saves)));
      } else {
        inputs.add(input);
      }
    }
    return inputs;
  }

  private @Nullable Object read(StoredValue value, boolean command, Set<Class<?>> received) {
    Supplier<String> what = () -> (command ? "command " : "event ") + Json.quote(value.type());
    try {
      Class<?> type = namesOf(received).find(value.type());
      if (type != null) {
        return values.read(
            format.codec().reader(type), value.value(), () -> "The recorded " + what.get());
      }
    } catch (SaveException cause) {
      failure = failure != null ? failure : cause;
      return null;
    }
    // That is no fault if nothing received it in the recorded game either, as is common for events.
    note(
        "the "
            + what.get()
            + ", whose type nothing takes and SaveFormat.withCommands does not list");
    if (command && unknownCommands.size() < MOST_NOTES && unknownCommands.add(value.type())) {
      loop.tools().warn(TypeNames.notListed("The replay skips the " + what.get() + ", which"));
    }
    return null;
  }

  private TypeNames namesOf(Set<Class<?>> received) {
    if (lastNames == null || !received.equals(lastTypes)) {
      lastNames = typeNames.computeIfAbsent(received, format::typeNames);
      lastTypes = received;
    }
    return lastNames;
  }

  private void note(String what) {
    notes.remove(what);
    notes.put(what, loop.getFrameIndex());
    if (notes.size() > MOST_NOTES) {
      notes.remove(notes.keySet().iterator().next());
    }
  }

  private List<String> describeNotes() {
    List<String> described = new ArrayList<>();
    notes.forEach((what, frame) -> described.add("after frame " + frame + ": " + what));
    return described;
  }

  /** Lets the loop go on as any other. */
  private void end() {
    reader.close();
    player.close();
  }
}
