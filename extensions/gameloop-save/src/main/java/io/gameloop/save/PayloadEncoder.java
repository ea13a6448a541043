package io.gameloop.save;

import io.gameloop.RegisterUpdateable;
import io.gameloop.tools.Input;
import io.gameloop.tools.LoopTools;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Encodes what comes from outside before the game can change it. It runs on the loop thread. */
final class PayloadEncoder {
  private final SaveFormat format;
  private final LoopTools tools;
  private final Consumer<String> problems;
  private final ValueWriter values;

  // The types that a replay is known to find by their names, or that nothing received.
  private final Map<Class<?>, String> commandNames = new HashMap<>();
  private final Map<Class<?>, String> eventNames = new HashMap<>();

  /**
   * @param problems is told of each input that a replay will lack
   */
  PayloadEncoder(GameSaves saves, Consumer<String> problems) {
    this.format = saves.format();
    this.tools = saves.loop().tools();
    this.problems = problems;
    this.values = new ValueWriter(format.codec());
  }

  /** Returns the input as it is to be stored, or null if it cannot be. */
  @Nullable Input encode(Input input) {
    Object payload = input.payload();
    if (payload == null) {
      return input;
    }
    boolean restore = input.kind() == Input.Kind.RESTORE;
    boolean command = input.kind() == Input.Kind.COMMAND;
    try {
      return InputJson.withPayload(input, restore ? saveOf(payload) : store(payload, command));
    } catch (SaveException failure) {
      problems.accept(
          (restore ? "a restore" : command ? "a command" : "an event")
              + " that cannot be encoded: "
              + failure.getMessage());
      return null;
    }
  }

  private static GameSave saveOf(Object source) {
    if (!(source instanceof SaveSource ours)) {
      throw new SaveException("It was not made with GameSaves.");
    }
    ours.save().stored(); // It throws if the save cannot be encoded.
    return ours.save();
  }

  private StoredValue store(Object payload, boolean command) {
    Class<?> type = TypeNames.typeOf(payload);
    Map<Class<?>, String> checked = command ? commandNames : eventNames;
    String name = checked.get(type);
    if (name == null) {
      check(type, command ? tools.commandTypes() : tools.eventTypes());
      name = TypeNames.nameOf(type);
      checked.put(type, name);
    }
    return new StoredValue(
        name,
        values.write(payload, () -> (command ? "The command " : "The event ") + type.getName()));
  }

  private void check(Class<?> type, Set<Class<?>> received) {
    if (type.isSynthetic() || type.isAnonymousClass() || type == RegisterUpdateable.class) {
      throw new SaveException(type.getName() + " is code, not data.");
    }
    Class<?> found = format.typeNames(received).find(TypeNames.nameOf(type));
    if (found != null && found != type) {
      throw new SaveException(
          type.getName()
              + " would be read as "
              + found.getName()
              + ". Give one of them another name with @JsonTypeName.");
    }
    if (found == null && received.stream().anyMatch(each -> each.isAssignableFrom(type))) {
      // It is stored all the same, so that the recording can be replayed once that is put right.
      problems.accept(
          "the type "
              + type.getName()
              + ", which a replay finds only if it is given to SaveFormat.withCommands");
    }
  }
}
