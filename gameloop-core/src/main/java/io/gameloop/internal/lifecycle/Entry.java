package io.gameloop.internal.lifecycle;

import static java.util.Objects.requireNonNull;

import io.gameloop.ElementHandle;
import io.gameloop.IGameElement;
import io.gameloop.internal.scope.ScopeMember;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.tick.ElementCalls;
import io.gameloop.internal.tick.ElementSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One stay of an element in a loop. Its handle's methods are for any thread. */
public final class Entry implements ElementHandle, ScopeMember {
  final Lifecycle loop;
  final IGameElement element;
  final ElementSpec placement;

  /** Changes only when a level claims a system that has added itself to the loop. */
  volatile ScopeNode owner;

  private @Nullable ElementCalls member;

  /** Null unless it has a listener. */
  @Nullable Life life;

  /** Whether it has yet to catch up, as {@code whenReady} sees it. */
  boolean arriving;

  /** Whether its ticks wait for that. */
  boolean catchingUp;

  @Nullable List<Readiness> watchers;

  volatile boolean registered;

  /** Set at once by a removal, so that an add which is still queued does not happen. */
  volatile boolean withdrawn;

  /** The stay that a queued add turned out to mean, if that is not this one. */
  volatile @Nullable Entry forward;

  private boolean supplied;
  private volatile boolean enabled = true;
  private int indexInScope;

  Entry(Lifecycle loop, IGameElement element, ScopeNode owner, ElementSpec placement) {
    this.loop = loop;
    this.element = element;
    this.owner = owner;
    this.placement = placement;
  }

  Entry resolve() {
    Entry entry = this;
    for (Entry next = forward; next != null; next = next.forward) {
      entry = next;
    }
    return entry;
  }

  public ElementCalls member() {
    return requireNonNull(member);
  }

  void setMember(ElementCalls member) {
    this.member = member;
  }

  public ScopeNode owner() {
    return owner;
  }

  /** Gives it to a container, and tells whether no other had it. */
  public boolean claim() {
    boolean first = !supplied;
    supplied = true;
    return first;
  }

  public void moveTo(ScopeNode next) {
    leaveOwner();
    owner = next;
    joinOwner();
    admit();
  }

  void joinOwner() {
    indexInScope = owner.addElement(this);
  }

  void leaveOwner() {
    owner.removeElement(indexInScope);
  }

  /** Whether none of its listeners has been called, or is about to be. */
  public boolean hasHeardNothing() {
    return life == null || life.isUntouched();
  }

  public ElementSpec placement() {
    return placement;
  }

  @Override
  public boolean isRegistered() {
    return resolve().registered;
  }

  @Override
  public boolean isEnabled() {
    return resolve().enabled;
  }

  @Override
  public void setEnabled(boolean enable) {
    if (loop.thread.isInside()) {
      resolve().enable(enable);
    } else {
      loop.thread.submit(() -> resolve().enable(enable));
    }
  }

  private void enable(boolean enable) {
    enabled = enable;
    admit();
  }

  /** Whether it takes no part yet: its scope is on hold, or its last stay has not ended. */
  public boolean isParked() {
    return owner.isWithheld() || (life != null && life.predecessor != null);
  }

  public boolean isCatchingUp() {
    return catchingUp;
  }

  public boolean awaitsFirstInit() {
    return life != null && !life.everInitialized;
  }

  /** The slow listener that holds up its catching up, if one does. */
  public @Nullable String heldUpBy() {
    return life == null || life.batch == null ? null : life.batch.awaitedListener();
  }

  /** Lets its calls through or withholds them, as its state now has it. */
  void admit() {
    if (registered) {
      boolean live = enabled && !isParked() && !awaitsFirstInit();
      member().admit(live && !catchingUp && owner.isActive(), live, !owner.isActive());
    }
  }

  @Override
  public void scopeChanged() {
    admit();
  }
}
