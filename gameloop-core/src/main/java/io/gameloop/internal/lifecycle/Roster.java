package io.gameloop.internal.lifecycle;

import io.gameloop.ElementHandle;
import io.gameloop.GameLoopException;
import io.gameloop.IGameElement;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.tick.ElementCalls;
import io.gameloop.internal.tick.ElementSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The registered elements, by identity. Its public methods are for any thread. */
public final class Roster {
  private final Lifecycle loop;

  // The loop thread alone changes this one, under the lock, so it reads without.
  private final IdentityHashMap<IGameElement, Entry> present = new IdentityHashMap<>(2);
  private @Nullable IdentityHashMap<IGameElement, Entry> queued;
  private boolean inspected;

  Roster(Lifecycle loop) {
    this.loop = loop;
  }

  public synchronized @Nullable Entry find(IGameElement element) {
    return present.get(element);
  }

  public synchronized int size() {
    return present.size();
  }

  /** On the loop thread: all entries, in no order. */
  public Collection<Entry> entries() {
    return present.values();
  }

  /**
   * On the loop thread: the first entries, in order. The first call sorts them all. From then on
   * the order is kept up, so that a tool which polls a large loop does not stall its frames.
   */
  public List<Entry> first(long most) {
    if (!inspected) {
      inspected = true;
      Scopes.registered(loop.root)
          .forEach(entry -> loop.phases.addInspected(entry.member(), entry));
    }
    return loop.phases.inspected(most, Entry.class);
  }

  /**
   * Adds an element in place, or queues that.
   *
   * @param placement asked on this thread, unless the element is known to be here already
   */
  public Entry add(IGameElement element, ScopeNode owner, Supplier<ElementSpec> placement) {
    loop.scopes.checkOpen(owner);
    if (loop.thread.isInside()) {
      Entry existing = present.get(element);
      return existing != null
          ? existing
          : register(new Entry(loop, element, owner, placement.get()));
    }
    Entry[] added = new Entry[1];
    return loop.thread.runInPlace(() -> added[0] = add(element, owner, placement))
        ? added[0]
        : queueAdd(new Entry(loop, element, owner, placement.get()));
  }

  /**
   * Only the loop can tell whether the element will be here when its turn comes. So the add is
   * always queued, and the likeliest handle is returned and corrected if need be.
   */
  private Entry queueAdd(Entry fresh) {
    Entry handle = expect(fresh);
    boolean accepted = false;
    try {
      accepted = loop.thread.queue(() -> addQueued(fresh, handle));
    } finally {
      if (!accepted) {
        forgetQueued(fresh);
      }
    }
    if (!accepted) {
      throw Scopes.closed(loop.root);
    }
    return handle;
  }

  private synchronized Entry expect(Entry fresh) {
    if (queued == null) {
      queued = new IdentityHashMap<>(2);
    }
    Entry known = queued.getOrDefault(fresh.element, present.get(fresh.element));
    if (known != null && !known.withdrawn) {
      return known;
    }
    queued.put(fresh.element, fresh);
    return fresh;
  }

  private synchronized void forgetQueued(Entry entry) {
    if (queued != null && queued.remove(entry.element, entry) && queued.isEmpty()) {
      queued = null;
    }
  }

  private void addQueued(Entry fresh, Entry handle) {
    try {
      if (!handle.withdrawn) {
        Entry existing = present.get(fresh.element);
        Entry stay = existing != null ? existing : register(fresh);
        if (handle.resolve() != stay) {
          handle.forward = stay;
        }
        if (stay.owner.isClosed()) {
          dismiss(List.of(stay));
        }
      }
    } catch (GameLoopException cycle) {
      ElementSpec placement = fresh.placement;
      loop.errors.report(
          ErrorSource.inChannel(
              fresh.element, placement.type().getName(), placement.channel(), null),
          "add",
          cycle);
    } finally {
      forgetQueued(fresh);
    }
  }

  private Entry register(Entry entry) {
    ElementCalls member = loop.phases.add(entry.element, entry.placement);
    entry.setMember(member);
    if (inspected) {
      loop.phases.addInspected(member, entry);
    }
    if (Life.isNeededBy(entry.element)) {
      Life life = new Life(entry);
      entry.life = life;
      loop.phases.addListener(member, life);
      loop.departures.follow(life);
    }
    synchronized (this) {
      present.put(entry.element, entry);
    }
    entry.registered = true;
    entry.joinOwner();
    loop.scopes.elementAdded(entry.owner);
    loop.arrivals.arrive(entry);
    if (loop.errors.log().isVerbose()) {
      loop.errors.log().debug("Added " + member.type().getName() + " to " + entry.owner);
    }
    return entry;
  }

  /**
   * On the loop thread: puts another stay in the place of one that {@link Entry#hasHeardNothing}.
   * That one hears nothing now either, and its handle leads to the new one.
   */
  public Entry replace(Entry old, Supplier<Entry> add) {
    unlink(old);
    if (old.life != null) {
      old.leaveOwner();
    }
    Entry next = add.get();
    next.setEnabled(old.isEnabled());
    old.forward = next;
    loop.arrivals.left(old);
    return next;
  }

  public void remove(ElementHandle handle) {
    if (handle instanceof Entry entry && entry.loop == loop) {
      loop.thread.submit(() -> removeNow(entry.resolve()));
      entry.withdrawn = true;
    }
  }

  public void remove(IGameElement element) {
    Runnable removal = () -> removeNow(present.get(element));
    if (!loop.thread.runInPlace(removal)) {
      Entry doomed = expected(element);
      if (loop.thread.queue(removal) && doomed != null) {
        doomed.withdrawn = true;
      }
    }
  }

  private synchronized @Nullable Entry expected(IGameElement element) {
    Entry entry = present.get(element);
    return queued == null ? entry : queued.getOrDefault(element, entry);
  }

  void removeNow(@Nullable Entry entry) {
    if (entry != null && entry.registered) {
      dismiss(List.of(entry));
    }
  }

  /** Ends the ticks of registered entries at once. They leave together when the pass ends. */
  void dismiss(List<Entry> entries) {
    List<Life> lives = new ArrayList<>(0);
    for (Entry entry : entries) {
      if (entry.life != null) {
        lives.add(entry.life);
      }
    }
    loop.departures.add(lives);
    entries.forEach(this::unlink);
    // These run users' continuations, so they wait until the loop's own state is whole.
    for (Entry entry : entries) {
      entry.member().cancelAsyncWork();
      loop.arrivals.left(entry);
    }
  }

  private void unlink(Entry entry) {
    entry.registered = false;
    synchronized (this) {
      present.remove(entry.element);
    }
    loop.phases.remove(entry.member());
    if (entry.life == null) {
      entry.leaveOwner();
    }
    if (loop.errors.log().isVerbose()) {
      loop.errors.log().debug("Removed " + entry.member().type().getName());
    }
  }
}
