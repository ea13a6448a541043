package io.gameloop.internal.element;

import static java.util.Objects.requireNonNull;

import io.gameloop.ElementHandle;
import io.gameloop.IGameElement;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.FrameProgress;
import io.gameloop.internal.order.OrderNode;
import io.gameloop.internal.scope.Restriction;
import io.gameloop.internal.scope.ScopeMember;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.scope.ScopeOwner;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.tick.Admission;
import io.gameloop.internal.tick.ElementCalls;
import io.gameloop.internal.tick.ElementSpec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The registration of one element, from {@code add} until it has left the loop. It is also the
 * element's handle, whose methods any thread may call. All others belong to the loop thread.
 */
public class Element implements ElementHandle, ScopeMember, ScopeOwner, FrameProgress.Waker {
  /** How far a new element has come in catching up with the game. */
  enum Progress {
    /** It has not caught up as far as {@code whenReady} is concerned, but it may tick. */
    JOINING,
    /** It does not tick until its listeners have heard what they have missed. */
    CATCHING_UP,
    READY
  }

  private final LoopThread thread;
  private final IGameElement instance;
  private final ElementSpec spec;

  /** Changes only when a level claims a system that has added itself to the loop. */
  private volatile ScopeNode scope;

  private volatile boolean registered;
  private volatile boolean enabled = true;
  private volatile boolean withdrawn;
  private volatile @Nullable Element replacement;
  private @Nullable ElementCalls calls;
  private @Nullable Condition condition;
  private Progress progress = Progress.JOINING;
  private boolean handlesCommands;
  private boolean awaitsFrame;
  private boolean awaitsStep;
  private boolean claimed;
  private int indexInScope;

  Element(LoopThread thread, IGameElement instance, ScopeNode scope, ElementSpec spec) {
    this.thread = thread;
    this.instance = instance;
    this.scope = scope;
    this.spec = spec;
  }

  /** Returns the registered elements of a scope and of all scopes below it. */
  public static List<Element> presentIn(ScopeNode scope) {
    List<Element> present = new ArrayList<>();
    for (ScopeMember member : scope.allElements()) {
      if (member instanceof Element element && element.registered) {
        present.add(element);
      }
    }
    return present;
  }

  public final IGameElement instance() {
    return instance;
  }

  public final ElementSpec spec() {
    return spec;
  }

  public final ScopeNode scope() {
    return scope;
  }

  /** Returns its entries in the lists of the phases. It has none before it is registered. */
  public final ElementCalls calls() {
    return requireNonNull(calls);
  }

  @Override
  public final OrderNode position() {
    return calls();
  }

  final boolean belongsTo(LoopThread loop) {
    return thread == loop;
  }

  /** Returns its conditions, or null if it has none. */
  public final @Nullable Condition condition() {
    return condition;
  }

  final void markRegistered(ElementCalls listed, @Nullable Condition conditions) {
    condition = conditions;
    calls = listed;
    indexInScope = scope.addElement(this);
    registered = true;
  }

  final void markRemoved() {
    registered = false;
    handlesCommands = false;
    if (condition != null) {
      condition.setLive(false);
    }
  }

  /** Returns whether this very registration is in force, whatever has replaced it. */
  final boolean isPresent() {
    return registered;
  }

  /** Lets its scope finish closing. An element with listeners stays until it has heard destroy. */
  final void leaveScope() {
    scope.removeElement(indexInScope);
  }

  final void moveTo(ScopeNode next) {
    leaveScope();
    scope = next;
    indexInScope = next.addElement(this);
    updateCalls();
  }

  /** Marks it as a container's system, and returns whether no other container has done so. */
  final boolean claim() {
    boolean first = !claimed;
    claimed = true;
    return first;
  }

  /** Keeps an add that is still queued from happening. Any thread may call it. */
  final void withdraw() {
    withdrawn = true;
  }

  final boolean isWithdrawn() {
    return withdrawn;
  }

  /** Makes this handle stand for another registration of the element. */
  final void replaceWith(Element next) {
    replacement = next;
  }

  /** Returns the registration that this handle stands for. */
  final Element resolve() {
    Element element = this;
    for (Element next = replacement; next != null; next = next.replacement) {
      element = next;
    }
    return element;
  }

  @Override
  public final boolean isRegistered() {
    return resolve().registered;
  }

  @Override
  public final boolean isEnabled() {
    return resolve().enabled;
  }

  @Override
  public final void setEnabled(boolean enable) {
    if (thread.isInside()) {
      resolve().enable(enable);
    } else {
      thread.submit("an outside setEnabled", () -> resolve().enable(enable));
    }
  }

  /** An element that is enabled during a frame's phases ticks from the next frame or step. */
  private void enable(boolean enable) {
    FrameProgress frame = scope.progress();
    if (enable && !enabled && frame.isInPhases()) {
      awaitsFrame = true;
      awaitsStep = frame.isInStep();
      frame.add(this);
    }
    enabled = enable;
    updateCalls();
  }

  @Override
  public final void stepEnded() {
    awaitsStep = false;
    updateCalls();
  }

  @Override
  public final void frameEnded() {
    awaitsFrame = false;
    stepEnded();
  }

  /** Returns whether it, or its scope, has been woken in this frame and ticks from the next. */
  public final boolean awaitsFrame() {
    return awaitsFrame || scope.has(Restriction.AWAITS_FRAME);
  }

  final void setProgress(Progress next) {
    progress = next;
    updateCalls();
  }

  final boolean isReady() {
    return progress == Progress.READY;
  }

  public final boolean handlesCommands() {
    return handlesCommands;
  }

  public final boolean isCatchingUp() {
    return progress == Progress.CATCHING_UP;
  }

  /** Returns whether it takes no part in the game yet, not even by catching up. */
  public boolean isOnHold() {
    return scope.has(Restriction.ON_HOLD);
  }

  public boolean awaitsFirstInit() {
    return false;
  }

  /** Returns the slow listener that holds up its catching up, or null. */
  public @Nullable String heldUpBy() {
    return null;
  }

  /** Returns whether none of its listeners has been called, or is about to be. */
  boolean hasHeardNothing() {
    return true;
  }

  /** Lets its calls through or withholds them, as its state now requires. */
  final void updateCalls() {
    if (!registered) {
      return;
    }
    ElementCalls calls = calls();
    Channel channel = calls.channel();
    boolean live = enabled && !isOnHold() && !awaitsFirstInit();
    boolean ready = live && !isCatchingUp();
    boolean ticks = ready && !awaitsFrame;
    boolean steps = ready && !(channel.isFixed() ? awaitsStep : awaitsFrame);
    boolean renders = live && scope.isVisible();
    if (condition != null) {
      condition.setLive(live);
      ticks &= condition.allowsTicks();
      steps &= condition.allowsSteps();
      renders &= condition.allowsRendering();
    }
    calls.follow(scope);
    calls.admit(
        Admission.of(ticks, scope.isHalted()),
        Admission.of(steps, scope.isHalted(channel)),
        renders,
        scope.standIn());
    handlesCommands = ready && scope.hearsMessages();
  }

  @Override
  public final void scopeChanged() {
    updateCalls();
  }
}
