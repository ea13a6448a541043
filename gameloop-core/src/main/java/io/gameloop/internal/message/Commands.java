package io.gameloop.internal.message;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameElement;
import io.gameloop.IUpdateable;
import io.gameloop.RegisterUpdateable;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.element.Element;
import io.gameloop.internal.element.ElementRegistry;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.element.Handlers;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopQueue;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.tick.ElementCalls;
import io.gameloop.internal.timer.CommandAction;
import io.gameloop.tools.IStoredPayload;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Hands commands to their handlers. It holds them while the game is not ready for them. */
public final class Commands {
  private record Held(Object item, boolean own) {}

  /** Stands in the queue for a command whose sender wants to know when it has been handled. */
  private record Tracked(Object command, Runnable handled) {}

  private final LoopThread thread;
  private final LoopQueue queue;
  private final GameStatus game;
  private final ElementRegistry elements;
  private final ErrorReporter errors;
  private final Consumer<IGameElement> add;
  private final ArrayDeque<Held> held = new ArrayDeque<>(0);
  private final Set<String> unhandledTypes = new HashSet<>(0);
  private final AtomicLong unhandled = new AtomicLong();

  /** Spares each frame a look at the queue of held commands. */
  private boolean holding;

  /**
   * @param add adds an element to the loop
   */
  public Commands(
      LoopThread thread,
      GameStatus game,
      ElementRegistry elements,
      ErrorReporter errors,
      Consumer<IGameElement> add) {
    this.thread = thread;
    this.queue = thread.queue();
    this.game = game;
    this.elements = elements;
    this.errors = errors;
    this.add = add;
  }

  /** Any thread may call it. */
  public boolean send(Object command) {
    return thread.offer(LoopQueue.Kind.COMMAND, Journal.COMMAND, command);
  }

  /** As {@link #send(Object)}, and runs an action right after the command's handlers. */
  public boolean send(Object command, Runnable handled) {
    return send(new Tracked(command, handled));
  }

  /** Returns the command that an item of the queue stands for. */
  public static Object commandOf(Object item) {
    return item instanceof Tracked tracked ? tracked.command() : item;
  }

  /** Returns the number of commands so far that found no handler. Any thread may call it. */
  public long unhandled() {
    return unhandled.get();
  }

  /** Returns the action of a timer that delivers a command. */
  public Runnable timerAction(Object command) {
    requireNonNull(command, "command");
    return new CommandAction(command) {
      @Override
      public void run() {
        deliver(command);
      }
    };
  }

  /** Returns the types that the handlers take. */
  public Set<Class<?>> handledTypes() {
    Handlers handlers = elements.handlers();
    return handlers == null ? Set.of() : handlers.types();
  }

  /**
   * Takes a command whose turn in the queue has come.
   *
   * @param own whether a callback sent it
   */
  public void accept(Object item, boolean own) {
    if (isReady()) {
      queue.commandDone();
      deliverItem(item);
    } else {
      held.add(new Held(item, own));
      holding = true;
    }
  }

  /** Takes a replayed command from outside, which may have yet to be read. */
  public void acceptReplayed(Object command) {
    if (isReady()) {
      queue.commandDone();
      readAndDeliver(command);
    } else {
      accept(command, false);
    }
  }

  private void readAndDeliver(Object item) {
    Object read = item instanceof IStoredPayload stored ? stored.read(handledTypes()) : item;
    if (read != null) {
      deliverItem(read);
    }
  }

  private boolean isReady() {
    return game.isInitialized() && !game.isRestoring();
  }

  public boolean hasDeliverable() {
    return holding && isReady();
  }

  public void deliverHeld() {
    Object item = held.removeFirst().item();
    holding = !held.isEmpty();
    queue.commandDone();
    readAndDeliver(item);
  }

  public void dropHeld() {
    holding = false;
    for (; !held.isEmpty(); held.poll()) {
      queue.commandDone();
    }
  }

  /** Returns the commands that are held, of those that callbacks have sent or of the others. */
  public List<Object> held(boolean own) {
    List<Object> commands = new ArrayList<>(0);
    for (Held each : held) {
      if (each.own() == own) {
        commands.add(commandOf(each.item()));
      }
    }
    return commands;
  }

  /** Returns the undelivered commands that callbacks have sent, in order. */
  public List<Object> own() {
    List<Object> own = held(true);
    own.addAll(queue.ownItems(kind -> kind == LoopQueue.Kind.COMMAND));
    own.replaceAll(Commands::commandOf);
    return own;
  }

  /** Puts other commands in the place of {@link #own}, ahead of all that came from outside. */
  public void replaceOwn(List<Object> commands) {
    queue.dropOwnCommands();
    held(true).forEach(dropped -> queue.commandDone());
    held.removeIf(Held::own);
    for (int i = commands.size() - 1; i >= 0; i--) {
      held.addFirst(new Held(commands.get(i), true));
      queue.commandAdded();
    }
    holding = !held.isEmpty();
  }

  private void deliverItem(Object item) {
    deliver(commandOf(item));
    if (item instanceof Tracked tracked) {
      try {
        tracked.handled().run();
      } catch (Throwable failure) {
        errors.report(ErrorSource.of(tracked.handled()), "task", failure);
      }
    }
  }

  private void deliver(Object command) {
    boolean handled = command instanceof RegisterUpdateable;
    if (command instanceof RegisterUpdateable registration) {
      register(registration.updateable());
    }
    Handlers handlers = elements.handlers();
    if (handlers != null) {
      for (Element handler : handlers.of(command)) {
        if (errors.isLeavingFrame()) {
          return;
        }
        if (handler.handlesCommands()) {
          handled = true;
          call(handler, command);
        }
      }
    }
    if (!handled) {
      countUnhandled(command.getClass().getName());
    }
  }

  @SuppressWarnings("unchecked") // The handler was found by the command's type.
  private void call(Element handler, Object command) {
    ElementCalls calls = handler.calls();
    int depth = calls.profiler().begin();
    try {
      ((IGameCommandHandler<Object>) handler.instance()).handle(command);
    } catch (Throwable failure) {
      calls.failed("handle", failure);
    }
    if (depth != Profiler.OFF) {
      calls.endTimedCall(depth, TimedCall.Kind.COMMAND, calls.type(), command.getClass().getName());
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
