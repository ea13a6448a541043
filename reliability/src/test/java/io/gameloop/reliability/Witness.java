package io.gameloop.reliability;

import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameInitListener;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameResumedListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** An element that notes each listener call, and does in any callback what a test tells it to. */
final class Witness
    implements IGameInitListener,
        IGameStartedListener,
        IGamePausedListener,
        IGameResumedListener,
        IGameStoppedListener,
        IGameDestroyListener,
        IGameTickable {
  /** What any element may hear, from its add to its end. */
  static final String WHOLE_LIFE = "(init (init |start (pause resume )*(pause )?stop )*)?destroy";

  private final List<String> heard = new CopyOnWriteArrayList<>();
  private final Map<String, Consumer<Transition>> actions = new ConcurrentHashMap<>();
  private final AtomicInteger ticks = new AtomicInteger();

  /** The callback is "tick", or a word of {@link #WHOLE_LIFE}. */
  Witness on(String callback, Runnable action) {
    return hearing(callback, transition -> action.run());
  }

  Witness hearing(String callback, Consumer<Transition> action) {
    actions.put(callback, action);
    return this;
  }

  String heard() {
    return String.join(" ", heard);
  }

  int ticks() {
    return ticks.get();
  }

  void awaitMoreTicks() {
    int before = ticks();
    Await.until("more ticks", () -> ticks() > before + 2);
  }

  @Override
  public void tick(float deltaTime) {
    if (heard.contains("destroy")) {
      heard.add("tick");
    }
    ticks.incrementAndGet();
    act("tick", null);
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

  private void hear(String callback, Transition transition) {
    heard.add(callback);
    act(callback, transition);
  }

  private void act(String callback, Transition transition) {
    actions.getOrDefault(callback, unused -> {}).accept(transition);
  }
}
