package io.gameloop.compatibility;

import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A system that writes down what a host makes it do, and on which threads. */
final class Recorder
    implements IGameStartedListener, IGameTickable, IGameStoppedListener, IGameDestroyListener {
  final List<String> heard = new CopyOnWriteArrayList<>();
  final List<Float> deltas = new CopyOnWriteArrayList<>();
  final Set<String> threads = ConcurrentHashMap.newKeySet();
  final CompletableFuture<Void> tickedThreeTimes = new CompletableFuture<>();

  @Override
  public void onStartGame(Transition transition) {
    hear("start");
  }

  @Override
  public void tick(float deltaTime) {
    threads.add(Thread.currentThread().getName());
    deltas.add(deltaTime);
    if (deltas.size() == 3) {
      tickedThreeTimes.complete(null);
    }
  }

  @Override
  public void onStopGame(Transition transition) {
    hear("stop");
  }

  @Override
  public void onDestroy() {
    hear("destroy");
  }

  private void hear(String callback) {
    threads.add(Thread.currentThread().getName());
    heard.add(callback);
  }
}
