package io.gameloop.internal.lifecycle;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.Subscription;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.element.CatchUp;
import io.gameloop.internal.element.ElementRegistry;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.element.ListeningElement;
import io.gameloop.internal.element.Notification;
import io.gameloop.internal.element.Notifier;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.sequence.Sequence;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One transition of the game. Each kind has a method that appends its steps. That method is called
 * when the transition's turn comes, and so sees the state of the game at that time.
 */
final class GameTransition extends Sequence implements Notifier.Owner {
  /** What all transitions of a loop use. */
  record Context(
      GameStatus game,
      ElementRegistry elements,
      CatchUp catchUp,
      Channels channels,
      ErrorReporter errors,
      DeferredWork deferred,
      StartStep startStep) {}

  private final GameStatus game;
  private final ElementRegistry elements;
  private final CatchUp catchUp;
  private final Channels channels;
  private final ErrorReporter errors;
  private final StartStep startStep;
  private final Subscription recording;

  /** The elements that an init or a start includes. Later ones catch up afterwards. */
  private List<ListeningElement> included = List.of();

  /** Whether it has an init or a start to come, so that a failure or a cancellation ends it. */
  private boolean abortable;

  /** Whether it is calling stop listeners, whose work even a close waits for. */
  private boolean stopping;

  /**
   * @param recording is closed when the transition has ended
   */
  GameTransition(Context context, Subscription recording) {
    super(context.deferred()::markPending);
    this.game = context.game();
    this.elements = context.elements();
    this.catchUp = context.catchUp();
    this.channels = context.channels();
    this.errors = context.errors();
    this.startStep = context.startStep();
    this.recording = recording;
  }

  void initialize() {
    if (!game.isInitialized()) {
      thenInit();
    }
  }

  void start() {
    if (!game.isRunning()) {
      thenInit();
      thenPlay();
    }
  }

  void restart() {
    haltAndStop().thenRun(game::clearPauses).thenRun(() -> game.setInitialized(false));
    thenInit();
    thenPlay();
  }

  void stop() {
    if (game.isRunning()) {
      haltAndStop().thenRun(game::clearPauses).thenRun(() -> game.enter(GameState.STOP));
    }
  }

  void pause(PauseReason reason) {
    if (game.isRunning()) {
      game.changePauseReasons(reasons -> reasons.add(reason));
    }
    if (game.state() == GameState.PLAY) {
      game.halt(GameState.PAUSE);
      thenPauseOrResume().thenRun(() -> game.enter(GameState.PAUSE));
    }
  }

  void resume(Predicate<PauseReason> lifted) {
    if (game.state() == GameState.PAUSE) {
      game.changePauseReasons(reasons -> reasons.removeIf(lifted));
      if (game.pauseReasons().isEmpty()) {
        thenPauseOrResume().thenRun(() -> game.enter(GameState.PLAY));
      }
    }
  }

  void pauseChannel(String name, boolean pause) {
    if (channels.find(name).isPaused() != pause) {
      Channel channel = channels.named(name);
      channels.setPauseWanted(channel, pause);
      then(new Notifier(this, Notification.PAUSE_OR_RESUME, () -> elements.listeners(channel)));
      thenRun(() -> game.setChannelPaused(channel, pause));
    }
  }

  /** Ends ticking and catching up now, and appends the stop listeners. */
  Sequence haltAndStop() {
    game.setRestoring(false); // That ends any restore.
    game.halt(GameState.STOP);
    catchUp.cancelBatches();
    return thenStop();
  }

  private Sequence thenStop() {
    stopping = true;
    Supplier<List<ListeningElement>> inReverse =
        () -> {
          List<ListeningElement> listeners = elements.listeners();
          Collections.reverse(listeners);
          return listeners;
        };
    return then(new Notifier(this, Notification.STOP, inReverse));
  }

  private Sequence thenPauseOrResume() {
    return then(new Notifier(this, Notification.PAUSE_OR_RESUME, elements::listeners));
  }

  /** Initializes every element, or in an initialized game those that have missed it. */
  private void thenInit() {
    abortable = true;
    thenRun(
        () -> {
          stopping = false;
          if (!game.isInitialized()) {
            elements.listeners().forEach(ListeningElement::forgetInit);
          }
        });
    thenRun(() -> included = elements.listeners());
    then(new Notifier(this, Notification.INIT, () -> included));
    thenRun(() -> game.setInitialized(true));
  }

  /** Starts the included elements, and tells those in a paused channel of that pause. */
  private void thenPlay() {
    then(new Notifier(this, Notification.START, () -> included));
    then(new Notifier(this, Notification.PAUSE_OR_RESUME, () -> included));
    thenRun(
        () -> {
          if (startStep.begin()) {
            thenAwait(() -> !startStep.isRunning()).thenRun(this::playUnlessRestoreFailed);
          } else {
            play();
          }
        });
  }

  private void playUnlessRestoreFailed() {
    Throwable failure = startStep.failure();
    if (failure == null) {
      play();
    } else {
      rollBack(failure);
    }
  }

  private void play() {
    abortable = false;
    if (game.state() == GameState.OFF) {
      startStep.firstStarted();
    }
    game.enter(GameState.PLAY);
  }

  /** Ends an init or a start. The stop that a restart begins with is first seen through. */
  private void rollBack(Throwable cause) {
    abortable = false;
    startStep.cancel();
    if (stopping) {
      abortAfterCurrentStep(cause);
    } else {
      abort(cause);
    }
    if (game.hasReached(GameStatus.CloseStage.BEGUN)) {
      return; // The close calls the stop listeners itself.
    }
    if (game.isRestoring()) {
      game.setRestoring(false); // That ends the restore.
      catchUp.cancelBatches();
    }
    thenStop();
    if (game.isRunning()) {
      thenRun(game::clearPauses).thenRun(this::enterStopUnlessClosing);
    }
  }

  private void enterStopUnlessClosing() {
    if (!game.hasReached(GameStatus.CloseStage.BEGUN)) {
      game.enter(GameState.STOP);
    }
  }

  @Override
  protected void onCancel(CancellationException cause) {
    boolean onlyStopsWaiting = !abortable || stopping;
    if (abortable) {
      rollBack(cause);
    }
    if (onlyStopsWaiting) {
      hurry();
    }
  }

  @Override
  protected void onClose(CancellationException cause) {
    if (abortable) {
      rollBack(cause);
    } else if (!stopping) {
      hurry();
    }
  }

  @Override
  protected void onEnd() {
    recording.close();
    catchUp.transitionEnded(included);
  }

  @Override
  public Activity activity() {
    return Activity.TRANSITION;
  }

  @Override
  public boolean includes(ListeningElement element) {
    return element.followsTransitions();
  }

  @Override
  public void listenerDone(
      ListeningElement element, Notification notification, @Nullable Throwable failure) {
    wake();
    if (failure == null) {
      return;
    }
    if (abortable && (notification == Notification.INIT || notification == Notification.START)) {
      rollBack(failure);
    } else if (errors.isStrict()) {
      failAtEnd(failure);
    }
  }
}
