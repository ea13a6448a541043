package io.gameloop.benchmarks.bystanders;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Subscription;
import io.gameloop.Transition;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.benchmarks.run.Side;
import io.gameloop.benchmarks.run.Sides;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneManager;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.List;

/**
 * A side is a {@link Task} and a number of bystanders. Each call of a task must have its effect
 * once, and disturb no bystander. Changes take effect in drains, since a frame would tick everyone.
 */
public final class BystanderSides implements Sides {
  private static final Duration NOT_IN_THIS_RUN = Duration.ofDays(3_650);
  private static final Duration AT_ONCE = Duration.ofNanos(1);
  private static final List<Class<?>> OTHER_TYPES =
      List.of(String.class, Integer.class, Long.class, Duration.class);

  private record Ping() {}

  private final GameLoop loop = Loops.playing();
  private final Ping ping = new Ping();
  private long calls;
  private long effects;
  private long disturbed;

  @Override
  public Side build(String name) {
    String[] words = name.split(" ", -1);
    Task task = Task.valueOf(words[0]);
    for (int i = Integer.parseInt(words[1]); i > 0; i--) {
      addBystander(task, i);
    }
    Runnable work = prepare(task);
    loop.frame(Loops.FRAME_NANOS);
    disturbed = 0;
    return new Side(
        () -> {
          work.run();
          calls++;
        },
        () -> {
          expect("Effects of " + name, effects, calls);
          expect("Bystanders disturbed by " + name, disturbed, 0);
        });
  }

  private void addBystander(Task task, int number) {
    Class<?> type = OTHER_TYPES.get(number % OTHER_TYPES.size());
    Runnable disturb = () -> disturbed++;
    switch (task) {
      case RULE -> loop.register(new Bystander()).after(Visitor.class).add();
      case COMMAND -> loop.add(new Handler<>(type, disturb));
      case PAUSE ->
          loop.add((IGamePausedListener) transition -> disturb.run(), "other " + number % 10);
      case EVENT -> loop.subscribe(type, event -> disturb.run());
      case SUBSCRIBE -> loop.subscribe(String.class, event -> disturb.run());
      case SCOPE, DISABLE -> loop.openScope("other").add(new Bystander());
      case TIMER -> loop.openScope("other").once(NOT_IN_THIS_RUN, disturb);
      case SCENE -> loop.add(new Bystander());
    }
  }

  private Runnable prepare(Task task) {
    Runnable effect = () -> effects++;
    return switch (task) {
      case RULE ->
          () -> {
            ElementHandle handle = loop.add(new Visitor());
            loop.drain();
            loop.remove(handle);
            loop.drain();
          };
      case COMMAND -> {
        loop.add(new Handler<>(Ping.class, effect));
        yield () -> {
          loop.send(ping);
          loop.drain();
        };
      }
      case PAUSE -> {
        loop.add((IGamePausedListener) transition -> effect.run(), "own");
        yield () -> {
          loop.pauseChannelAsync("own");
          loop.drain();
          loop.resumeChannelAsync("own");
          loop.drain();
        };
      }
      case EVENT -> {
        loop.subscribe(Ping.class, event -> effect.run());
        yield () -> loop.publish(ping);
      }
      case SUBSCRIBE ->
          () -> {
            // One stands among the bystanders, and the other can hear an event without them.
            try (Subscription among = loop.subscribe(String.class, event -> disturbed++);
                Subscription apart = loop.subscribe(Ping.class, event -> effect.run())) {
              loop.publish(ping);
            }
          };
      case SCOPE ->
          () -> {
            GameScope scope = loop.openScope("own");
            scope.add(new Visitor());
            loop.drain();
            scope.close();
            loop.drain();
          };
      case DISABLE -> {
        GameScope scope = loop.openScope("own");
        scope.add(new Bystander());
        scope.once(NOT_IN_THIS_RUN, () -> disturbed++);
        scope.subscribe(Ping.class, event -> effect.run());
        yield () -> {
          setEnabledAndPing(scope, false);
          setEnabledAndPing(scope, true);
        };
      }
      case TIMER -> {
        GameScope scope = loop.openScope("own");
        yield () -> {
          scope.once(AT_ONCE, effect);
          loop.frame(1_000);
        };
      }
      case SCENE -> {
        SceneManager scenes = SceneManager.of(loop);
        IGameScene scene = transition -> transition.scope().add(new Visitor());
        yield () -> {
          scenes.push(scene);
          loop.drain();
          scenes.pop();
          loop.drain();
        };
      }
    };
  }

  private void setEnabledAndPing(GameScope scope, boolean enabled) {
    scope.setEnabled(enabled);
    loop.drain();
    loop.publish(ping);
  }

  private final class Bystander implements IGameTickable {
    @Override
    public void tick(float deltaTime) {
      disturbed++;
    }
  }

  /** An element that comes and goes. It hears stop only if it has started and then left. */
  private final class Visitor implements IGameTickable, IGameStoppedListener {
    @Override
    public void tick(float deltaTime) {}

    @Override
    public void onStopGame(Transition transition) {
      effects++;
    }
  }

  private static final class Handler<C> implements IGameCommandHandler<C> {
    private final Class<C> type;
    private final Runnable action;

    Handler(Class<C> type, Runnable action) {
      this.type = type;
      this.action = action;
    }

    @Override
    public Class<C> getCommandType() {
      return type;
    }

    @Override
    public void handle(C command) {
      action.run();
    }
  }
}
