package io.gameloop.testkit;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameResumedListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * An element that records its callbacks by their methods' names, from {@code "onInit"} through
 * {@code "tick"} to {@code "onDestroy"}. Extend it to give it a {@code @GameSystem}, or a class for
 * order rules to name. Any thread may read it.
 */
public class RecordingElement
    implements IGameInitListener,
        IGameStartedListener,
        IGamePausedListener,
        IGameResumedListener,
        IGameStoppedListener,
        IGameDestroyListener,
        IGameEarlyTickable,
        IGameFixedTickable,
        IGameTickable,
        IGameLateTickable,
        IGameRenderable {
  private static final List<String> LISTENERS =
      List.of("onInit", "onStartGame", "onPauseGame", "onResumeGame", "onStopGame", "onDestroy");
  private static final List<String> PHASES =
      List.of("earlyTick", "fixedTick", "tick", "lateTick", "render");

  private final List<String> calls = Collections.synchronizedList(new ArrayList<>());
  private final Consumer<String> journal;

  /** Makes an element that has recorded nothing. */
  public RecordingElement() {
    this.journal = call -> {};
  }

  /**
   * Makes an element that also writes to a journal, which shows the order among several.
   *
   * @param name comes before each call in the journal, as in {@code "physics.tick"}
   * @param journal called on the loop thread, such as a list's {@code add}
   */
  public RecordingElement(String name, Consumer<String> journal) {
    requireNonNull(name, "name");
    requireNonNull(journal, "journal");
    this.journal = call -> journal.accept(name + "." + call);
  }

  /** {@return an immutable copy of every call, oldest first} */
  public final List<String> calls() {
    return List.copyOf(calls);
  }

  /** {@return the calls to its listeners, oldest first, without those of any phase} */
  public final List<String> lifecycle() {
    return calls().stream().filter(LISTENERS::contains).toList();
  }

  /**
   * Counts the calls of one method.
   *
   * @param callback the method's name, such as {@code "tick"}
   * @return how often it was called
   * @throws IllegalArgumentException if there is no such callback, since 0 would hide the mistake
   */
  public final int count(String callback) {
    if (!LISTENERS.contains(requireNonNull(callback, "callback")) && !PHASES.contains(callback)) {
      throw new IllegalArgumentException(
          "callback must be one of %s or %s, but is \"%s\"".formatted(LISTENERS, PHASES, callback));
    }
    return Collections.frequency(calls(), callback);
  }

  /** Forgets the calls so far. */
  public final void clear() {
    calls.clear();
  }

  @Override
  public void onInit(Transition transition) {
    record("onInit");
  }

  @Override
  public void onStartGame(Transition transition) {
    record("onStartGame");
  }

  @Override
  public void onPauseGame(Transition transition) {
    record("onPauseGame");
  }

  @Override
  public void onResumeGame(Transition transition) {
    record("onResumeGame");
  }

  @Override
  public void onStopGame(Transition transition) {
    record("onStopGame");
  }

  @Override
  public void onDestroy() {
    record("onDestroy");
  }

  @Override
  public void earlyTick(float deltaTime) {
    record("earlyTick");
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    record("fixedTick");
  }

  @Override
  public void tick(float deltaTime) {
    record("tick");
  }

  @Override
  public void lateTick(float deltaTime) {
    record("lateTick");
  }

  @Override
  public void render(float alpha) {
    record("render");
  }

  private void record(String callback) {
    calls.add(callback);
    journal.accept(callback);
  }
}
