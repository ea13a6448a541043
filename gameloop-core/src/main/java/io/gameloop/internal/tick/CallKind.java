package io.gameloop.internal.tick;

import io.gameloop.GamePhase;
import io.gameloop.IGameAsyncTickable;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameElement;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameTickable;
import io.gameloop.IUpdateable;
import io.gameloop.internal.collect.ClassCache;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways in which the loop calls an element, each with the interface that asks for it. */
enum CallKind {
  EARLY(IGameEarlyTickable.class, "earlyTick", GamePhase.EARLY),
  FIXED(IGameFixedTickable.class, "fixedTick", GamePhase.FIXED),
  TICK(IGameTickable.class, "tick", GamePhase.TICK),
  UPDATE(IUpdateable.class, "onUpdate", GamePhase.TICK),
  ASYNC(IGameAsyncTickable.class, "tickAsync", GamePhase.SCHEDULER),
  LATE(IGameLateTickable.class, "lateTick", GamePhase.LATE),
  RENDER(IGameRenderable.class, "render", GamePhase.RENDER),

  /** Stands in a list that is only read, and so is never withheld. */
  LISTED(null, "", null);

  private static final ClassCache<CallKind[]> OF_CLASS = new ClassCache<>(CallKind::implementedBy);

  private final @Nullable Class<?> elementInterface;
  final String callback;
  final @Nullable GamePhase phase;

  CallKind(@Nullable Class<?> elementInterface, String callback, @Nullable GamePhase phase) {
    this.elementInterface = elementInterface;
    this.callback = callback;
    this.phase = phase;
  }

  /** The kinds that an element's interfaces ask for, but for {@link #LISTED}. */
  static CallKind[] of(IGameElement instance) {
    return OF_CLASS.get(instance.getClass());
  }

  private static CallKind[] implementedBy(Class<?> type) {
    List<CallKind> kinds = new ArrayList<>();
    for (CallKind kind : values()) {
      if (kind.elementInterface != null && kind.elementInterface.isAssignableFrom(type)) {
        kinds.add(kind);
      }
    }
    return kinds.toArray(new CallKind[0]);
  }
}
