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
 * An element that records each of its callbacks under the method's name, such as {@code "onInit"},
 * {@code "tick"} or {@code "onDestroy"}. Extend it to give it a {@code @GameSystem} annotation, or
 * a class that order rules can refer to. It may be read from any thread.
 *
 * <p>It does not record {@code onClosing}.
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

  /** Creates an element that has recorded nothing yet. */
  public RecordingElement() {
    this.journal = call -> {};
  }

  /**
   * Creates an element that also writes its calls to a journal. A journal that several elements
   * share shows the order in which they were called.
   *
   * @param name the prefix of this element's entries in the journal, as in {@code "physics.tick"}
   * @param journal receives each entry on the loop thread, for example a list's {@code add} method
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

  /**
   * {@return the calls to this element's listener methods, oldest first, without ticks and renders}
   */
  public final List<String> lifecycle() {
    return calls().stream().filter(LISTENERS::contains).toList();
  }

  /**
   * Counts the calls of one method.
   *
   * @param callback the method's name, such as {@code "tick"}
   * @return how often it was called
   * @throws IllegalArgumentException if there is no such callback, since a count of 0 would hide
   *     the mistake
   */
  public final int count(String callback) {
    if (!LISTENERS.contains(requireNonNull(callback, "callback")) && !PHASES.contains(callback)) {
      throw new IllegalArgumentException(
          "callback must be one of %s or %s, but is \"%s\"".formatted(LISTENERS, PHASES, callback));
    }
    return Collections.frequency(calls(), callback);
  }

  /** Discards the calls that have been recorded so far. */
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
