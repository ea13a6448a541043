package io.gameloop.internal.element;

import io.gameloop.IGameClosingListener;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameElement;
import io.gameloop.IGameInitListener;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameResumedListener;
import io.gameloop.IGameSaveable;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickRate;
import io.gameloop.internal.collect.ClassCache;

/**
 * What the class of an element implements, worked out once. An {@code instanceof} that fails for an
 * interface searches all that the class has, and adding an element would need a dozen.
 */
final class ElementTraits {
  private static final ClassCache<ElementTraits> OF_CLASS = new ClassCache<>(ElementTraits::new);

  /** Whether it has a listener for init, start, pause, resume or stop. */
  final boolean hearsTransitions;

  final boolean hasListeners;

  /** Whether it has a tick rate, handles commands or is saved, and so must be asked how. */
  final boolean describesItself;

  private ElementTraits(Class<?> type) {
    hearsTransitions =
        IGameInitListener.class.isAssignableFrom(type)
            || IGameStartedListener.class.isAssignableFrom(type)
            || IGamePausedListener.class.isAssignableFrom(type)
            || IGameResumedListener.class.isAssignableFrom(type)
            || IGameStoppedListener.class.isAssignableFrom(type);
    hasListeners =
        hearsTransitions
            || IGameDestroyListener.class.isAssignableFrom(type)
            || IGameClosingListener.class.isAssignableFrom(type);
    describesItself =
        IGameTickRate.class.isAssignableFrom(type)
            || IGameCommandHandler.class.isAssignableFrom(type)
            || IGameSaveable.class.isAssignableFrom(type);
  }

  static ElementTraits of(IGameElement element) {
    return OF_CLASS.get(element.getClass());
  }
}
