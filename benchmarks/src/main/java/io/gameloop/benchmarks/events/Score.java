package io.gameloop.benchmarks.events;

import com.google.common.eventbus.AllowConcurrentEvents;
import java.util.function.Consumer;
import net.engio.mbassy.listener.Handler;
import net.engio.mbassy.listener.Listener;
import net.engio.mbassy.listener.References;

/**
 * The listener on every bus. Guava is told not to lock it, and MBassador to hold it strongly.
 *
 * <p>There are four classes, each with a method of its own. With fewer, the JIT would inline the
 * listeners into a bus, which it cannot do in a real game.
 */
@Listener(references = References.Strong)
public abstract class Score {
  long total;

  /** Returns a new listener, of the class whose turn it is at this index. */
  static Score create(int index) {
    return switch (index % 4) {
      case 0 -> new First();
      case 1 -> new Second();
      case 2 -> new Third();
      default -> new Fourth();
    };
  }

  abstract Consumer<Hit> asConsumer();

  public static final class First extends Score {
    @com.google.common.eventbus.Subscribe
    @AllowConcurrentEvents
    @org.greenrobot.eventbus.Subscribe
    @Handler
    public void add(Hit hit) {
      total += hit.points();
    }

    @Override
    Consumer<Hit> asConsumer() {
      return this::add;
    }
  }

  public static final class Second extends Score {
    @com.google.common.eventbus.Subscribe
    @AllowConcurrentEvents
    @org.greenrobot.eventbus.Subscribe
    @Handler
    public void add(Hit hit) {
      total += hit.points();
    }

    @Override
    Consumer<Hit> asConsumer() {
      return this::add;
    }
  }

  public static final class Third extends Score {
    @com.google.common.eventbus.Subscribe
    @AllowConcurrentEvents
    @org.greenrobot.eventbus.Subscribe
    @Handler
    public void add(Hit hit) {
      total += hit.points();
    }

    @Override
    Consumer<Hit> asConsumer() {
      return this::add;
    }
  }

  public static final class Fourth extends Score {
    @com.google.common.eventbus.Subscribe
    @AllowConcurrentEvents
    @org.greenrobot.eventbus.Subscribe
    @Handler
    public void add(Hit hit) {
      total += hit.points();
    }

    @Override
    Consumer<Hit> asConsumer() {
      return this::add;
    }
  }
}
