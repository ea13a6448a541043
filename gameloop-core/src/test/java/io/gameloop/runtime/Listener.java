package io.gameloop.runtime;

import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameInitListener;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameResumedListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.Transition;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;

/** Writes each listener call to a journal as {@code name.event}, then does what a test asked. */
class Listener
    implements IGameInitListener,
        IGameStartedListener,
        IGamePausedListener,
        IGameResumedListener,
        IGameStoppedListener,
        IGameDestroyListener {
  private final String name;
  private final Journal journal;
  private final Map<String, Consumer<Transition>> reactions = new HashMap<>();
  private final Map<String, Transition> transitions = new HashMap<>();

  Listener(String name, Journal journal) {
    this.name = name;
    this.journal = journal;
  }

  /** Reacts each time. The transition is null for an event that has none. */
  Listener on(String event, Consumer<Transition> reaction) {
    reactions.put(event, reaction);
    return this;
  }

  Listener onFirst(String event, Consumer<Transition> reaction) {
    return on(
        event,
        transition -> {
          reactions.remove(event);
          reaction.accept(transition);
        });
  }

  /** Waits for the work the first time that the event comes. */
  Listener slow(String event, CompletionStage<?> work) {
    return onFirst(event, transition -> transition.waitFor(work));
  }

  /** Throws the first time that the event comes. */
  Listener failing(String event, RuntimeException failure) {
    return onFirst(
        event,
        transition -> {
          throw failure;
        });
  }

  /** Returns the transition that last came with the event. */
  Transition transitionOf(String event) {
    return transitions.get(event);
  }

  @Override
  public void onInit(Transition transition) {
    hear("init", transition);
  }

  @Override
  public void onStartGame(Transition transition) {
    hear("start", transition);
  }

  @Override
  public void onPauseGame(Transition transition) {
    hear("pause", transition);
  }

  @Override
  public void onResumeGame(Transition transition) {
    hear("resume", transition);
  }

  @Override
  public void onStopGame(Transition transition) {
    hear("stop", transition);
  }

  @Override
  public void onDestroy() {
    hear("destroy", null);
  }

  final void hear(String event, Transition transition) {
    journal.add(name + "." + event);
    transitions.put(event, transition);
    reactions.getOrDefault(event, unused -> {}).accept(transition);
  }
}
