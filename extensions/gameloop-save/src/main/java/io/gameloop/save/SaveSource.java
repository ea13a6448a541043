package io.gameloop.save;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectReader;
import io.gameloop.IGameSaveable;
import io.gameloop.TimerHandle;
import io.gameloop.tools.IStateSource;
import io.gameloop.tools.LoopState;
import io.gameloop.tools.LoopTools;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives a save to a loop that is restoring it. */
final class SaveSource implements IStateSource {
  private static final int MOST_KEYS_NAMED = 10;

  private final GameSave save;
  private final SaveFormat format;
  private final LoopTools tools;
  private final Map<Class<?>, ObjectReader> readers = new HashMap<>();
  private final ValueReader values = new ValueReader();
  private @Nullable IntFunction<TimerHandle> timers;
  private @Nullable TypeNames names;
  private Set<Class<?>> namedTypes = Set.of();

  SaveSource(GameSave save, GameSaves saves) {
    this.save = save;
    this.format = saves.format();
    this.tools = saves.loop().tools();
  }

  GameSave save() {
    return save;
  }

  @Override
  public LoopState state() {
    return save.stored().state();
  }

  @Override
  public Object readState(
      LoopState.Part part, IGameSaveable<?> saveable, IntFunction<TimerHandle> timers) {
    this.timers = timers;
    JsonText state =
        format.migrate(
            part.key(), (JsonText) part.state(), part.version(), saveable.getSaveVersion());
    ObjectReader reader = readers.get(saveable.getSaveType());
    if (reader == null) {
      reader = format.codec().stateReader(saveable.getSaveType(), this::timer);
      readers.put(saveable.getSaveType(), reader);
    }
    return values.read(reader, state, () -> "The state of " + Json.quote(part.key()));
  }

  private TimerHandle timer(int number) {
    return requireNonNull(timers).apply(number);
  }

  @Override
  public Object readCommand(Object stored, Set<Class<?>> handledTypes) {
    if (names == null || !namedTypes.equals(handledTypes)) {
      names = format.typeNames(handledTypes);
      namedTypes = handledTypes;
    }
    StoredValue command = (StoredValue) stored;
    String subject = "The saved command " + Json.quote(command.type());
    Class<?> type = names.find(command.type());
    if (type == null) {
      throw new SaveException(TypeNames.notListed(subject));
    }
    return values.read(format.codec().reader(type), command.value(), () -> subject);
  }

  @Override
  public Object restored(LoopState leftOver, IntFunction<TimerHandle> timers) {
    Set<String> keys = new LinkedHashSet<>();
    leftOver.parts().forEach(part -> keys.add(part.key()));
    leftOver.timers().forEach(timer -> keys.add(timer.key()));
    if (!keys.isEmpty()) {
      tools.warn(
          "The save has state or timers that no saveable took, for "
              + keys.stream()
                  .limit(MOST_KEYS_NAMED)
                  .map(Json::quote)
                  .collect(Collectors.joining(", "))
              + (keys.size() > MOST_KEYS_NAMED
                  ? " and " + (keys.size() - MOST_KEYS_NAMED) + " more"
                  : "")
              + ". They are kept for the next save.");
    }
    return KeptParts.of(state(), leftOver, timers);
  }

  @Override
  public RuntimeException failed(RuntimeException failure) {
    return Futures.asSaveException(failure);
  }
}
