package io.gameloop.internal.save;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameState;
import io.gameloop.IGameLoop;
import io.gameloop.Subscription;
import io.gameloop.internal.lifecycle.Shutdown;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.tools.Capture;
import io.gameloop.tools.IRecorder;
import io.gameloop.tools.IStateSource;
import io.gameloop.tools.Input;
import io.gameloop.tools.LoopState;
import io.gameloop.tools.LoopTools;
import io.gameloop.tools.Player;
import io.gameloop.tools.Turn;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Implements {@link LoopTools}. */
public final class Tools implements LoopTools {
  private final SaveContext loop;
  private final LoopThread thread;
  private final IGameLoop api;
  private final Saves saves;
  private final TurnRunner turns;
  private final Shutdown shutdown;
  private final boolean hasBudget;

  /** Made on the loop thread, for the first recorder. */
  private @Nullable Recording recording;

  public Tools(
      SaveContext loop,
      IGameLoop api,
      Saves saves,
      TurnRunner turns,
      Shutdown shutdown,
      boolean hasBudget) {
    this.loop = loop;
    this.thread = loop.thread();
    this.api = api;
    this.saves = saves;
    this.turns = turns;
    this.shutdown = shutdown;
    this.hasBudget = hasBudget;
  }

  @Override
  public CompletableFuture<Capture> capture() {
    return saves.capture(false);
  }

  @Override
  public Optional<Capture> captureNow() {
    if (!thread.isLoopThread() || loop.channels().progress().isInFrame()) {
      throw new IllegalStateException("captureNow() belongs on the loop thread, between frames");
    }
    return thread.inspect(
        () -> Optional.ofNullable(saves.captureIfStarted()), holder -> Optional.empty());
  }

  @Override
  public List<Input> pauses() {
    if (!thread.isInside()) {
      throw new IllegalStateException("pauses() belongs in one of the loop's callbacks");
    }
    return List.copyOf(LoopCapture.pausesOf(loop));
  }

  @Override
  public boolean send(Object command, Runnable handled) {
    return loop.commands()
        .send(requireNonNull(command, "command"), requireNonNull(handled, "handled"));
  }

  @Override
  public CompletableFuture<LoopState> restore(IStateSource source) {
    return saves.restore(source);
  }

  @Override
  public Subscription record(IRecorder recorder) {
    requireNonNull(recorder, "recorder");
    AtomicBoolean closed = new AtomicBoolean();
    if (loop.game().isDestroyed()
        || !thread.submit(Journal.HARMLESS, () -> begin(recorder, closed))) {
      throw ScopeNode.loopIsDestroyed();
    }
    return () -> {
      closed.set(true);
      thread.signalOrRun(
          () -> {
            if (recording != null) {
              recording.remove(recorder);
            }
          });
    };
  }

  private void begin(IRecorder recorder, AtomicBoolean closed) {
    if (loop.game().state() == GameState.OFF && !loop.transitions().isRunning()) {
      attach(recorder, closed, this::beginBeforeStart);
      return;
    }
    saves
        .capture(true)
        .whenComplete(
            (opening, failure) -> {
              if (failure == null) {
                attach(recorder, closed, each -> each.beganWith(opening));
              } else if (!closed.get()) {
                recorder.ended(failure);
              }
            });
  }

  /** It may begin in the middle of a turn, the rest of which must be recorded too. */
  private void beginBeforeStart(IRecorder recorder) {
    boolean inFrame = loop.channels().progress().isInFrame();
    long frameIndex = loop.monitor().frameIndex() - (inFrame ? 1 : 0);
    recorder.beganBeforeStart(frameIndex, loop.listeners().workCount());
    List<Object> held = loop.commands().held(false);
    if (inFrame || !held.isEmpty() || thread.queue().depth() > 0) {
      recorder.turnBegan(
          inFrame ? Turn.FRAME : Turn.DRAIN, inFrame ? loop.monitor().lastDelta() : 0);
      requireNonNull(recording).joinTurn(inFrame && !loop.channels().progress().isInPhases());
    }
    for (Object command : held) {
      recorder.input(new Input(Input.Kind.COMMAND, "", 0, command, Input.Place.QUEUE, 0));
    }
  }

  private void attach(IRecorder recorder, AtomicBoolean closed, Consumer<IRecorder> began) {
    if (closed.get()) {
      return;
    }
    if (thread.journal() instanceof Replay) {
      recorder.ended(new IllegalStateException("A loop cannot be recorded while it is replayed"));
      return;
    }
    if (recording == null) {
      recording = new Recording(thread, loop.errors());
      shutdown.onDestroyed(recording::loopDestroyed);
    }
    recording.add(recorder);
    thread.setJournal(recording);
    recording.tell(recorder, hasBudget ? began.andThen(each -> each.note("a tick budget")) : began);
  }

  @Override
  public Player replay() {
    if (loop.monitor().framesStarted() > 0) {
      throw new IllegalStateException(
          "A replay needs a new game, but this loop has run "
              + loop.monitor().framesStarted()
              + " frames.");
    }
    if (loop.game().isDestroyed()) {
      throw ScopeNode.loopIsDestroyed();
    }
    Replay replay = new Replay(loop, api, saves, turns);
    turns.call(
        () -> {
          if (thread.journal() != null) {
            throw new IllegalStateException("This loop is already being recorded or replayed.");
          }
          thread.setJournal(replay);
        });
    return replay;
  }

  @Override
  public Set<Class<?>> commandTypes() {
    return loop.commands().handledTypes();
  }

  @Override
  public Set<Class<?>> eventTypes() {
    return loop.events().subscribedTypes();
  }

  @Override
  public void warn(String message) {
    loop.errors().log().warn(message);
  }

  @Override
  public void error(String message, Throwable cause) {
    loop.errors().log().error(message, cause);
  }
}
