package io.gameloop.internal.element;

import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.sequence.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The elements of one scope that catch up together: all inits, then all starts, then any pause. */
final class CatchUpBatch implements Step, Notifier.Owner {
  /** Is told what happens to a batch. */
  interface Listener {
    /** An element's init or start has failed. */
    void failed(Element element, Throwable cause);

    /** The work that the batch was suspended for has ended. */
    void resume(CatchUpBatch batch);
  }

  private final GameStatus game;
  private final Activity activity;
  private final Listener listener;
  private final List<Element> elements = new ArrayList<>();
  private final List<ListeningElement> listening = new ArrayList<>();
  private @Nullable Notifier notifier;
  private boolean suspended;

  CatchUpBatch(GameStatus game, ScopeNode scope, Listener listener) {
    this.game = game;
    this.activity = Activity.catchUp(scope);
    this.listener = listener;
  }

  /** Adds an element. Those with listeners must be added in element order. */
  void add(Element element) {
    elements.add(element);
    element.setProgress(Element.Progress.CATCHING_UP);
    if (element instanceof ListeningElement withListeners) {
      withListeners.setBatch(this);
      listening.add(withListeners);
    }
  }

  @Override
  public boolean advance() {
    // It looks afresh after each notification, since the game may have moved on while it waited.
    return (notifier != null && notifier.advance())
        || (game.isInitialized() && beginIfNeeded(Notification.INIT))
        || ((game.isRunning() || game.isRestoring()) && beginIfNeeded(Notification.START))
        || beginIfNeeded(Notification.PAUSE_OR_RESUME);
  }

  private boolean beginIfNeeded(Notification notification) {
    for (ListeningElement element : listening) {
      if (includes(element) && element.needs(notification)) {
        notifier = new Notifier(this, notification, () -> listening);
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean isWaiting() {
    return notifier != null && notifier.isWaiting();
  }

  @Override
  public @Nullable String awaitedListener() {
    return notifier == null ? null : notifier.awaitedListener();
  }

  /** Asks to be {@linkplain Listener#resume resumed} when the current listener's work is done. */
  void suspend() {
    suspended = true;
  }

  /** Ends the batch, giving up any wait, and returns its elements. */
  List<Element> end() {
    suspended = false;
    if (notifier != null) {
      notifier.stopWaiting();
    }
    listening.forEach(element -> element.setBatch(null));
    return elements;
  }

  @Override
  public Activity activity() {
    return activity;
  }

  @Override
  public boolean includes(ListeningElement element) {
    return element.isPresent();
  }

  @Override
  public void listenerDone(
      ListeningElement element, Notification notification, @Nullable Throwable failure) {
    if (failure != null && notification != Notification.PAUSE_OR_RESUME) {
      listener.failed(element, failure);
    }
    if (suspended) {
      suspended = false;
      listener.resume(this);
    }
  }
}
