package io.gameloop.internal.element;

import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.sequence.SequenceQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Brings the elements that are added to a game under way up to the game's state. */
public final class CatchUp implements CatchUpBatch.Listener {
  private final GameStatus game;
  private final SequenceQueue transitions;
  private final DeferredWork deferred;
  private final ElementOrder order;
  private final Readiness readiness;
  private final Consumer<Element> remove;

  /** The new elements that are in no batch yet. */
  private final List<Element> waiting = new ArrayList<>();

  private final Set<CatchUpBatch> batches = new LinkedHashSet<>(0);
  private final ArrayDeque<CatchUpBatch> runnable = new ArrayDeque<>(0);
  private int removedWhileWaiting;
  private long round;
  private int chained;

  /**
   * @param remove removes an element whose init or start has failed
   */
  public CatchUp(
      GameStatus game,
      SequenceQueue transitions,
      DeferredWork deferred,
      ElementOrder order,
      Readiness readiness,
      Consumer<Element> remove) {
    this.game = game;
    this.transitions = transitions;
    this.deferred = deferred;
    this.order = order;
    this.readiness = readiness;
    this.remove = remove;
  }

  /** Takes an element that has just been added, or is no longer on hold. */
  void add(Element element) {
    boolean initialized = game.isInitialized();
    boolean behind =
        initialized
            && element instanceof ListeningElement
            && ElementTraits.of(element.instance()).hearsTransitions;
    element.setProgress(behind ? Element.Progress.CATCHING_UP : Element.Progress.JOINING);
    if (element.isOnHold()) {
      return;
    }
    if (initialized || transitions.isRunning()) {
      waiting.add(element);
      deferred.markPending();
    } else {
      element.setProgress(Element.Progress.READY);
      readiness.stopWaitingFor(element);
    }
  }

  /** Forgets an element that has been removed. */
  void removed(Element element) {
    if (!element.isReady() && ++removedWhileWaiting > waiting.size() / 2) {
      // Without this, a loop that gets no frames would keep all that came and went.
      waiting.removeIf(other -> !other.isPresent());
      removedWhileWaiting = 0;
    }
    readiness.stopWaitingFor(element);
  }

  public boolean canAdvance() {
    return (!waiting.isEmpty() || !runnable.isEmpty())
        && (!transitions.isRunning() || game.isRestoring())
        && !game.hasReached(GameStatus.CloseStage.BEGUN);
  }

  /** Returns whether no element is waiting to catch up, or doing so. */
  public boolean isIdle() {
    return waiting.isEmpty() && batches.isEmpty();
  }

  /** Runs every batch until it ends or waits, and returns whether there was any. */
  public boolean advance() {
    if (round != deferred.round()) {
      round = deferred.round();
      chained = 0;
    }
    if (!canAdvance() || chained++ >= SequenceQueue.LONGEST_CHAIN) {
      return false;
    }
    formBatches();
    for (CatchUpBatch batch = runnable.poll(); batch != null; batch = runnable.poll()) {
      run(batch);
    }
    return true;
  }

  /**
   * Groups the new elements by scope. One without listeners waits only if its scope has a batch.
   */
  private void formBatches() {
    List<ListeningElement> listening = new ArrayList<>(0);
    List<Element> plain = new ArrayList<>(waiting.size());
    for (Element element : waiting) {
      if (!element.isPresent() || element.isReady()) {
        continue;
      }
      if (element instanceof ListeningElement withListeners) {
        listening.add(withListeners);
      } else {
        plain.add(element);
      }
    }
    waiting.clear();
    removedWhileWaiting = 0;
    caughtUp(listening.isEmpty() ? plain : formBatches(listening, plain));
  }

  /** Returns the plain elements that are in no batch. */
  private List<Element> formBatches(List<ListeningElement> listening, List<Element> plain) {
    order.refresh();
    listening.sort(ListeningElement.IN_ORDER);
    Map<ScopeNode, CatchUpBatch> byScope = new HashMap<>();
    listening.forEach(element -> byScope.computeIfAbsent(element.scope(), this::open).add(element));
    List<Element> rest = new ArrayList<>();
    for (Element element : plain) {
      CatchUpBatch batch = byScope.get(element.scope());
      if (batch == null) {
        rest.add(element);
      } else {
        batch.add(element);
      }
    }
    return rest;
  }

  private CatchUpBatch open(ScopeNode scope) {
    CatchUpBatch batch = new CatchUpBatch(game, scope, this);
    batches.add(batch);
    runnable.add(batch);
    return batch;
  }

  /** Goes on until all have caught up, or one has slow work, or one has closed the loop. */
  private void run(CatchUpBatch batch) {
    while (!batch.isWaiting() && !game.hasReached(GameStatus.CloseStage.REQUESTED)) {
      if (!batch.advance()) {
        batches.remove(batch);
        caughtUp(batch.end());
        return;
      }
    }
    batch.suspend();
  }

  @Override
  public void resume(CatchUpBatch batch) {
    runnable.add(batch);
    deferred.markPending();
  }

  @Override
  public void failed(Element element, Throwable cause) {
    readiness.fail(element, cause, () -> remove.accept(element));
  }

  /** Gives up every wait. An unfinished init is left for the next start to repeat. */
  public void cancelBatches() {
    List<CatchUpBatch> cancelled = new ArrayList<>(batches);
    batches.clear();
    runnable.clear();
    for (CatchUpBatch batch : cancelled) {
      for (Element element : batch.end()) {
        if (element.isPresent() && !element.awaitsFirstInit()) {
          waiting.add(element);
        }
      }
    }
  }

  /** Counts as caught up the new elements that an init or a start of the game has included. */
  public void transitionEnded(List<ListeningElement> included) {
    List<Element> upToDate = new ArrayList<>();
    for (ListeningElement element : included) {
      boolean behind =
          element.needs(Notification.INIT)
              || (game.isRunning() && element.needs(Notification.START));
      if (!element.isReady() && !element.isInBatch() && !behind) {
        upToDate.add(element);
      }
    }
    caughtUp(upToDate);
  }

  private void caughtUp(List<Element> elements) {
    for (Element element : elements) {
      element.setProgress(Element.Progress.READY);
    }
    for (Element element : elements) {
      readiness.stopWaitingFor(element);
    }
  }
}
