package io.gameloop.libgdx;

import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;

/** Notes what it hears, and on which threads. */
final class Recorder
    implements IGameStartedListener, IGameTickable, IGameStoppedListener, IGameDestroyListener {
  final List<String> heard = new CopyOnWriteArrayList<>();
  final Set<Thread> threads = ConcurrentHashMap.newKeySet();
  final BlockingQueue<Float> deltas = new LinkedBlockingQueue<>();

  @Override
  public void onStartGame(Transition transition) {
    hear("start");
  }

  @Override
  public void tick(float deltaTime) {
    threads.add(Thread.currentThread());
    deltas.add(deltaTime);
  }

  @Override
  public void onStopGame(Transition transition) {
    hear("stop");
  }

  @Override
  public void onDestroy() {
    hear("destroy");
  }

  private void hear(String event) {
    threads.add(Thread.currentThread());
    heard.add(event);
  }
}
