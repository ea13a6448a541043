package io.gameloop.internal.lifecycle;

import io.gameloop.IGameElement;
import io.gameloop.internal.scope.ScopeMember;
import io.gameloop.internal.scope.ScopeNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/** Sees removed elements out. One departure's slow work holds up no other, and no transition. */
final class Departures {
  private final Lifecycle loop;
  private final List<Departure> fresh = new ArrayList<>();
  private final ArrayDeque<Departure> stopping = new ArrayDeque<>(0);
  private final PriorityQueue<Departure> destroying = new PriorityQueue<>(1, Departure.IN_REVERSE);
  private final ArrayDeque<Runnable> whenStalled = new ArrayDeque<>(0);

  /** The latest stay of each element that has left and not yet heard destroy. */
  private final IdentityHashMap<IGameElement, Life> leaving = new IdentityHashMap<>(2);

  Departures(Lifecycle loop) {
    this.loop = loop;
  }

  boolean isIdle() {
    return leaving.isEmpty();
  }

  /** Parks a new stay behind the same element's last one, if that has not ended. */
  void follow(Life life) {
    Life last = leaving.get(life.entry.element);
    if (last != null) {
      last.successor = life;
      life.predecessor = last;
    }
  }

  /** Takes elements that are about to be taken out of the order. */
  void add(List<Life> lives) {
    if (lives.isEmpty()) {
      return;
    }
    if (fresh.isEmpty()) {
      loop.order.refresh(); // Once, so that all who leave in this pass keep comparable places.
    }
    lives.forEach(life -> leaving.put(life.entry.element, life));
    lives.removeIf(life -> life.predecessor != null);
    depart(lives);
  }

  private void depart(List<Life> lives) {
    if (!lives.isEmpty()) {
      fresh.add(new Departure(this, lives));
      loop.unsettle();
    }
  }

  void resume(Departure departure) {
    stopping.add(departure);
    loop.unsettle();
  }

  /** Runs something once every departure has ended or waits. */
  void whenStalled(Runnable action) {
    whenStalled.add(action);
    loop.unsettle();
  }

  /** Makes one move, and tells whether there was one to make. */
  boolean advance() {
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
    List<Departure> admitted = new ArrayList<>(fresh);
    fresh.clear();
    admitted.sort(Departure.IN_REVERSE);
    stopping.addAll(admitted);
    for (Departure departure : admitted) {
      departure.lives.forEach(Life::beginLeaving);
      if (loop.shutdown.isOverdue()) {
        departure.hurry();
      }
    }
  }

  private void stop(Departure departure) {
    if (departure.isWaiting()) {
      departure.suspended = true;
      stopping.removeFirst();
    } else if (departure.hasNext()) {
      departure.callNext();
    } else {
      destroying.add(stopping.removeFirst());
      departure.lives.forEach(Life::closeScopes);
    }
  }

  private void destroy(Departure departure) {
    if (!departure.destroyNext()) {
      destroying.poll();
      departure.lives.forEach(this::release);
      departure.lives.forEach(life -> life.entry.owner.finishIfEmpty(loop.errors));
    }
  }

  private void release(Life life) {
    Entry entry = life.entry;
    life.departure = null;
    leaving.remove(entry.element, life);
    entry.leaveOwner();
    Life next = life.successor;
    if (next != null) {
      life.successor = null;
      next.predecessor = null;
      if (next.entry.registered) {
        loop.arrivals.arrive(next.entry);
      } else {
        depart(new ArrayList<>(List.of(next)));
      }
    }
  }

  /** Stops waiting for the work of an owner's leaving elements. */
  void hurry(ScopeNode owner) {
    within(owner).forEach(Departure::hurry);
  }

  List<String> awaitedListeners(ScopeNode owner) {
    List<String> listeners = new ArrayList<>();
    for (Departure departure : within(owner)) {
      String listener = departure.awaitedListener();
      if (listener != null) {
        listeners.add(listener);
      }
    }
    return listeners;
  }

  private static Set<Departure> within(ScopeNode owner) {
    Set<Departure> found = new LinkedHashSet<>();
    for (ScopeMember element : owner.allElements()) {
      Life life = ((Entry) element).life;
      while (life != null && life.predecessor != null && !life.entry.registered) {
        life = life.predecessor;
      }
      if (life != null && life.departure != null) {
        found.add(life.departure);
      }
    }
    return found;
  }
}
