package io.gameloop.benchmarks.events;

import io.gameloop.IGameTickable;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.function.Consumer;
import net.engio.mbassy.bus.SyncMessageBus;
import net.engio.mbassy.bus.error.IPublicationErrorHandler;

/** The event buses that are compared. Each calls its listeners on the publishing thread. */
public enum Bus {
  /** Publishes from a tick, as a game does. The frame around the batch is part of the time. */
  GAMELOOP {
    @Override
    Runnable publisher(List<Score> scores) {
      GameLoop loop = loopWith(scores);
      Runnable batch = batchOf(loop::publish);
      loop.add((IGameTickable) deltaTime -> batch.run());
      return () -> loop.frame(Loops.FRAME_NANOS);
    }
  },

  /** Publishes from outside any callback, so that each call has to take the loop's lock. */
  GAMELOOP_BETWEEN_FRAMES {
    @Override
    Runnable publisher(List<Score> scores) {
      return batchOf(loopWith(scores)::publish);
    }
  },

  /** No bus at all: what it costs only to call the listeners. */
  PLAIN_LIST {
    @Override
    Runnable publisher(List<Score> scores) {
      List<Consumer<Hit>> listeners = scores.stream().map(Score::asConsumer).toList();
      return batchOf(
          hit -> {
            for (int i = 0; i < listeners.size(); i++) {
              listeners.get(i).accept(hit);
            }
          });
    }
  },

  GUAVA {
    @Override
    Runnable publisher(List<Score> scores) {
      var bus = new com.google.common.eventbus.EventBus();
      scores.forEach(bus::register);
      return batchOf(bus::post);
    }
  },

  MBASSADOR {
    @Override
    Runnable publisher(List<Score> scores) {
      var bus = new SyncMessageBus<Hit>(new IPublicationErrorHandler.ConsoleLogger());
      scores.forEach(bus::subscribe);
      return batchOf(bus::publish);
    }
  },

  GREENROBOT {
    @Override
    Runnable publisher(List<Score> scores) {
      var bus = new org.greenrobot.eventbus.EventBus();
      scores.forEach(bus::register);
      return batchOf(bus::post);
    }
  };

  static final int BATCH = 1_000;

  /** Subscribes the scores, and returns a task that publishes one batch of one-point hits. */
  abstract Runnable publisher(List<Score> scores);

  private static Runnable batchOf(Consumer<Hit> publish) {
    Hit hit = new Hit(1);
    return () -> {
      for (int i = 0; i < BATCH; i++) {
        publish.accept(hit);
      }
    };
  }

  private static GameLoop loopWith(List<Score> scores) {
    GameLoop loop = Loops.playing();
    scores.forEach(score -> loop.subscribe(Hit.class, score.asConsumer()));
    return loop;
  }
}
