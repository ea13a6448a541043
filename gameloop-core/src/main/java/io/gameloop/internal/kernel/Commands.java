package io.gameloop.internal.kernel;

import io.gameloop.IUpdateable;
import io.gameloop.RegisterUpdateable;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.thread.LoopQueue;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** Hands commands to their handlers, once the game is initialized. */
public final class Commands {
  private final Kernel kernel;
  private final ArrayDeque<Object> held = new ArrayDeque<>(0);
  private final Set<String> unhandledTypes = new HashSet<>(0);
  private final AtomicLong unhandled = new AtomicLong();

  /** Spares each frame a look at the queue of held commands. */
  private boolean holding;

  Commands(Kernel kernel) {
    this.kernel = kernel;
  }

  /** For any thread. */
  public boolean send(Object command) {
    return kernel.thread.inbox().offer(LoopQueue.Kind.COMMAND, command);
  }

  /** The commands so far that found no handler, for any thread. */
  public long unhandled() {
    return unhandled.get();
  }

  /** Takes a command whose turn in the queue has come. */
  void accept(Object command) {
    if (kernel.lifecycle.game().isInitialized()) {
      deliver(command);
    } else {
      held.add(command);
      holding = true;
    }
  }

  boolean hasDeliverable() {
    return holding && kernel.lifecycle.game().isInitialized();
  }

  void deliverHeld() {
    Object command = held.removeFirst();
    holding = !held.isEmpty();
    deliver(command);
  }

  void dropHeld() {
    holding = false;
    for (; !held.isEmpty(); held.poll()) {
      kernel.thread.inbox().commandDone();
    }
  }

  private void deliver(Object command) {
    kernel.thread.inbox().commandDone();
    if (command instanceof RegisterUpdateable registration) {
      register(registration.updateable());
      kernel.phases.deliver(command);
    } else if (!kernel.phases.deliver(command)) {
      countUnhandled(command.getClass().getName());
    }
  }

  private void register(IUpdateable updateable) {
    try {
      kernel.root.add(updateable);
    } catch (Throwable failure) {
      kernel.errors.report(ErrorSource.of(updateable), "add", failure);
    }
  }

  private void countUnhandled(String type) {
    unhandled.incrementAndGet();
    if (unhandledTypes.add(type)) {
      kernel
          .errors
          .log()
          .warn(
              "No enabled handler took a command of type "
                  + type
                  + ". Add an IGameCommandHandler for it. Later ones are only counted.");
    }
  }
}
