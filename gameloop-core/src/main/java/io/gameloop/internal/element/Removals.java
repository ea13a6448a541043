package io.gameloop.internal.element;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameElement;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.scope.ScopeMember;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.sequence.Sequence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Calls the stop and destroy listeners of removed elements. The slow work of one removal holds up
 * no other, and no transition.
 */
public final class Removals {
  /** Puts the removal with the latest element first. */
  private static final Comparator<Removal> IN_REVERSE =
      (a, b) -> ListeningElement.IN_ORDER.compare(b.elements.get(0), a.elements.get(0));

  private final GameStatus game;
  private final DeferredWork deferred;
  private final ElementOrder order;
  private final CatchUp catchUp;
  private final ErrorReporter errors;

  // A removal goes through these three in turn.
  private final List<Removal> fresh = new ArrayList<>();
  private final ArrayDeque<Removal> stopping = new ArrayDeque<>(0);
  private final PriorityQueue<Removal> destroying = new PriorityQueue<>(1, IN_REVERSE);

  private final ArrayDeque<Runnable> whenStalled = new ArrayDeque<>(0);
  private long begun;

  /**
   * The objects that have been removed and have not yet heard destroy. An object may be added and
   * removed again meanwhile, and each such registration waits for the one before.
   */
  private final IdentityHashMap<IGameElement, Leaving> leaving = new IdentityHashMap<>(2);

  private static final class Leaving {
    @Nullable Removal removal;
    final ArrayDeque<ListeningElement> addedAgain = new ArrayDeque<>(0);
  }

  public Removals(
      GameStatus game,
      DeferredWork deferred,
      ElementOrder order,
      CatchUp catchUp,
      ErrorReporter errors) {
    this.game = game;
    this.deferred = deferred;
    this.order = order;
    this.catchUp = catchUp;
    this.errors = errors;
  }

  /** Returns the number of removals that have begun so far. */
  public long begun() {
    return begun;
  }

  public boolean isIdle() {
    return leaving.isEmpty();
  }

  /** Puts a new registration on hold if the same object has yet to hear its last destroy. */
  void holdIfLeaving(ListeningElement element) {
    Leaving earlier = leaving.get(element.instance());
    if (earlier != null) {
      earlier.addedAgain.add(element);
      element.setAwaitsEarlierRegistration(true);
    }
  }

  /** Takes elements that leave together, just before they are taken out of the order. */
  void add(List<ListeningElement> elements) {
    if (!elements.isEmpty() && fresh.isEmpty()) {
      order.refresh(); // Once, so that all who leave in this pass keep comparable sort keys.
    }
    elements.removeIf(ListeningElement::awaitsEarlierRegistration);
    begin(elements);
  }

  private void begin(List<ListeningElement> elements) {
    if (!elements.isEmpty()) {
      Removal removal = new Removal(elements);
      for (ListeningElement element : elements) {
        leaving.computeIfAbsent(element.instance(), key -> new Leaving()).removal = removal;
      }
      fresh.add(removal);
      begun++;
      deferred.markPending();
    }
  }

  /** Runs an action once every removal has ended or is waiting. */
  void whenStalled(Runnable action) {
    whenStalled.add(action);
    deferred.markPending();
  }

  /** Does the next piece of work, and returns whether there was any. */
  public boolean advance() {
    if (!fresh.isEmpty()) {
      admitFresh();
    } else if (!stopping.isEmpty()) {
      stop(stopping.getFirst());
    } else if (!destroying.isEmpty()) {
      destroy(destroying.element());
    } else if (!whenStalled.isEmpty()) {
      whenStalled.removeFirst().run();
    } else {
      return false;
    }
    return true;
  }

  private void admitFresh() {
    List<Removal> admitted = new ArrayList<>(fresh);
    fresh.clear();
    admitted.sort(IN_REVERSE);
    stopping.addAll(admitted);
    for (Removal removal : admitted) {
      removal.elements.forEach(ListeningElement::beginLeaving);
      if (game.hasReached(GameStatus.CloseStage.OVERDUE)) {
        removal.stops.hurry();
      }
    }
  }

  private void stop(Removal removal) {
    if (removal.stops.isWaiting()) {
      removal.suspended = true;
      stopping.removeFirst();
    } else if (!removal.stops.advance()) {
      destroying.add(stopping.removeFirst());
      removal.elements.forEach(ListeningElement::closeScopes);
    }
  }

  private void destroy(Removal removal) {
    if (removal.destroyed < removal.elements.size()) {
      removal.elements.get(removal.destroyed++).destroy();
    } else {
      destroying.poll();
      removal.elements.forEach(this::release);
      removal.elements.forEach(element -> element.scope().finishIfEmpty(errors));
    }
  }

  private void release(ListeningElement element) {
    element.leaveScope();
    ListeningElement next = requireNonNull(leaving.get(element.instance())).addedAgain.poll();
    if (next == null || next.isPresent()) {
      leaving.remove(element.instance());
    }
    if (next != null) {
      next.setAwaitsEarlierRegistration(false);
      if (next.isPresent()) {
        catchUp.add(next);
      } else {
        begin(new ArrayList<>(List.of(next)));
      }
    }
  }

  /** Stops waiting for the work of the elements that are leaving a scope. */
  public void hurry(ScopeNode scope) {
    within(scope).forEach(removal -> removal.stops.hurry());
  }

  /** Returns the stop listeners whose work the elements leaving a scope are waiting for. */
  public List<String> awaitedListeners(ScopeNode scope) {
    List<String> listeners = new ArrayList<>();
    for (Removal removal : within(scope)) {
      String listener = removal.stops.awaitedListener();
      if (listener != null) {
        listeners.add(listener);
      }
    }
    return listeners;
  }

  private Set<Removal> within(ScopeNode scope) {
    Set<Removal> found = new LinkedHashSet<>();
    for (ScopeMember member : scope.allElements()) {
      Element element = (Element) member;
      Leaving left = element.isPresent() ? null : leaving.get(element.instance());
      if (left != null && left.removal != null) {
        found.add(left.removal);
      }
    }
    return found;
  }

  /** Elements that leave together: all hear stop, in reverse order, and then all hear destroy. */
  private final class Removal implements Notifier.Owner {
    final List<ListeningElement> elements;
    final Sequence stops = new Sequence(this::resume);
    int destroyed;
    boolean suspended;

    Removal(List<ListeningElement> elements) {
      this.elements = elements;
      elements.sort(ListeningElement.IN_ORDER.reversed());
      stops.then(new Notifier(this, Notification.STOP, () -> elements));
    }

    @Override
    public Activity activity() {
      return Activity.BEFORE_CLOSE;
    }

    @Override
    public boolean includes(ListeningElement element) {
      return true;
    }

    @Override
    public void listenerDone(
        ListeningElement element, Notification notification, @Nullable Throwable failure) {
      resume();
    }

    private void resume() {
      if (suspended) {
        suspended = false;
        stopping.add(this);
        deferred.markPending();
      }
    }
  }
}
