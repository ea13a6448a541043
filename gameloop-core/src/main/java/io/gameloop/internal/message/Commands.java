package io.gameloop.internal.message;

import io.gameloop.IGameElement;
import io.gameloop.IUpdateable;
import io.gameloop.RegisterUpdateable;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.thread.LoopQueue;
import io.gameloop.internal.tick.CallLists;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Hands commands to their handlers, once the game is initialized. */
public final class Commands {
  private final LoopQueue queue;
  private final GameStatus game;
  private final CallLists lists;
  private final ErrorReporter errors;
  private final Consumer<IGameElement> add;
  private final ArrayDeque<Object> held = new ArrayDeque<>(0);
  private final Set<String> unhandledTypes = new HashSet<>(0);
  private final AtomicLong unhandled = new AtomicLong();

  /** Spares each frame a look at the queue of held commands. */
  private boolean holding;

  /**
   * @param add adds an element to the loop
   */
  public Commands(
      LoopQueue queue,
      GameStatus game,
      CallLists lists,
      ErrorReporter errors,
      Consumer<IGameElement> add) {
    this.queue = queue;
    this.game = game;
    this.lists = lists;
    this.errors = errors;
    this.add = add;
  }

  /** Any thread may call it. */
  public boolean send(Object command) {
    return queue.offer(LoopQueue.Kind.COMMAND, command);
  }

  /** The commands so far that found no handler, for any thread. */
  public long unhandled() {
    return unhandled.get();
  }

  /** Takes a command whose turn in the queue has come. */
  public void accept(Object command) {
    if (game.isInitialized()) {
      deliver(command);
    } else {
      held.add(command);
      holding = true;
    }
  }

  public boolean hasDeliverable() {
    return holding && game.isInitialized();
  }

  public void deliverHeld() {
    Object command = held.removeFirst();
    holding = !held.isEmpty();
    deliver(command);
  }

  public void dropHeld() {
    holding = false;
    for (; !held.isEmpty(); held.poll()) {
      queue.commandDone();
    }
  }

  private void deliver(Object command) {
    queue.commandDone();
    if (command instanceof RegisterUpdateable registration) {
      register(registration.updateable());
      lists.deliver(command);
    } else if (!lists.deliver(command)) {
      countUnhandled(command.getClass().getName());
    }
  }

  private void register(IUpdateable updateable) {
    try {
      add.accept(updateable);
    } catch (Throwable failure) {
      errors.report(ErrorSource.of(updateable), "add", failure);
    }
  }

  private void countUnhandled(String type) {
    unhandled.incrementAndGet();
    if (unhandledTypes.add(type)) {
      errors
          .log()
          .warn(
              "No enabled handler took a command of type "
                  + type
                  + ". Add an IGameCommandHandler for it. Later ones are only counted.");
    }
  }
}
