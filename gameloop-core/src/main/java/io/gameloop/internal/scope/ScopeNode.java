package io.gameloop.internal.scope;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopChannels;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.channel.FrameProgress;
import io.gameloop.internal.channel.StepClock;
import io.gameloop.internal.channel.Timelines;
import io.gameloop.internal.collect.IndexedBag;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.order.SceneOrder;
import io.gameloop.internal.thread.Completion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A node in a loop's tree of ownership. It is first <em>closed</em>, and takes nothing more; it is
 * <em>finished</em> once its elements have left and its children are finished. No walk over the
 * tree recurses, so its depth is no limit.
 */
public final class ScopeNode implements FrameProgress.Waker {
  private final Channels channels;
  private final String name;
  private final @Nullable ScopeNode parent;

  // A child takes these over from its parent, unless it is given its own before it is attached.
  private String channel;
  private @Nullable SceneOrder scene;
  private @Nullable ManualSchedule manual;
  private @Nullable ScopeOwner owner;
  private boolean ofInit;

  private final IndexedBag<ScopeMember> elements = new IndexedBag<>();
  private final IndexedBag<Scheduled> scheduled = new IndexedBag<>();

  private final Completion finished = new Completion();

  /** In order of opening, or null until there is one. */
  private @Nullable Set<ScopeNode> children;

  /** Counted with no method call, which might overflow the stack once the bag has changed. */
  private int scheduledBelow;

  private volatile boolean closed;
  private boolean finishing;
  private @Nullable Resources resources;

  /** The bits of its own {@link Restriction}s, and of those that it has with its ancestors'. */
  private int own;

  private int restrictions;
  private @Nullable ScopeClocks clocks;
  private @Nullable MissedTime missedTime;

  /** Makes the root. */
  public ScopeNode(Channels channels) {
    this.channels = channels;
    this.name = "";
    this.parent = null;
    this.channel = GameLoopChannels.DEFAULT;
  }

  /** Makes a child, on any thread. It joins its parent with {@link #attach}. */
  public ScopeNode(ScopeNode parent, String name) {
    this.channels = parent.channels;
    this.name = requireNonNull(name, "name");
    this.parent = parent;
    this.channel = parent.channel;
    this.scene = parent.scene;
    this.manual = parent.manual;
    this.owner = parent.owner;
  }

  /** Makes a new child the scope of an element's listeners. */
  public ScopeNode ownedBy(ScopeOwner element, String elementChannel, boolean init) {
    ofInit = init;
    owner = element;
    channel = elementChannel;
    return this;
  }

  /** Makes a new child the scope of a scene. */
  public ScopeNode asScene(SceneOrder order) {
    scene = order;
    return this;
  }

  /** Makes a new child a manual scope. */
  public ScopeNode asManual(ManualSchedule schedule) {
    manual = schedule;
    return this;
  }

  /** Puts a new child {@linkplain Restriction#ON_HOLD on hold}. */
  public ScopeNode onHold() {
    own = Restriction.ON_HOLD.bit();
    restrictions = own;
    return this;
  }

  public @Nullable SceneOrder scene() {
    return scene;
  }

  public @Nullable ScopeOwner owner() {
    return owner;
  }

  /** Returns whether it is itself a scope of its owner's listeners, and not one below that. */
  public boolean isListenerScope() {
    return owner != null && parent != null && parent.owner != owner;
  }

  /** Returns whether it is the scope of its owner's {@code onInit}. */
  public boolean isInitScope() {
    return ofInit;
  }

  /** Returns the step clocks that it has of its own. */
  public Collection<StepClock> ownStepClocks() {
    return clocks == null ? List.of() : clocks.all();
  }

  /** Drops its own step clocks. A {@link #refresh} must follow. */
  public void dropStepClocks() {
    if (clocks != null) {
      clocks.close();
    }
  }

  /** Gives it a step clock of its own in a channel. A {@link #refresh} must follow. */
  public StepClock splitStepClock(Channel in) {
    if (clocks == null) {
      clocks = new ScopeClocks(channels);
    }
    return clocks.split(in, in.stepClock());
  }

  public boolean isManual() {
    return manual != null;
  }

  public FrameProgress progress() {
    return channels.progress();
  }

  /** Returns where its timers and coroutines wait in a channel. */
  public Timelines timelines(Channel in) {
    return manual == null ? in.timelines() : manual.timelines(in);
  }

  public String name() {
    return name;
  }

  public @Nullable ScopeNode parent() {
    return parent;
  }

  /** The channel of whatever names none. */
  public String channel() {
    return channel;
  }

  public Completion finished() {
    return finished;
  }

  public boolean isClosed() {
    return closed;
  }

  /** Throws {@link IllegalStateException} if it is closed. Any thread may call it. */
  public void checkOpen() {
    if (closed) {
      throw refusal();
    }
  }

  /** Returns what is thrown at an attempt to add something once it is closed. */
  public IllegalStateException refusal() {
    return parent == null
        ? loopIsDestroyed()
        : new IllegalStateException("The " + this + " is closed, and takes nothing more");
  }

  public static IllegalStateException loopIsDestroyed() {
    return new IllegalStateException("The loop is destroyed, and takes nothing more");
  }

  public void markClosed() {
    closed = true;
  }

  public boolean isFinished() {
    return finishing;
  }

  /** Returns whether this very scope has a restriction, whatever its ancestors have. */
  public boolean hasOwn(Restriction restriction) {
    return (own & restriction.bit()) != 0;
  }

  /** Returns whether it or an ancestor has a restriction. */
  public boolean has(Restriction restriction) {
    return (restrictions & restriction.bit()) != 0;
  }

  /** Returns whether it stands still until something changes, not just until the next frame. */
  public boolean isSuspended() {
    return (restrictions & Restriction.SUSPENDED) != 0;
  }

  /** Returns whether what follows the frames in it stands still. */
  public boolean isHalted() {
    return (restrictions & Restriction.NO_FRAMES) != 0;
  }

  /** Returns whether its timers, coroutines and fixed steps in a channel stand still. */
  public boolean isHalted(Channel in) {
    return isHalted(restrictions, in);
  }

  private static boolean isHalted(int restrictions, Channel in) {
    return (restrictions & (in.isFixed() ? Restriction.NO_STEPS : Restriction.NO_FRAMES)) != 0;
  }

  /** Returns whether commands and events reach it. */
  public boolean hearsMessages() {
    return (restrictions & Restriction.DEAF) == 0;
  }

  public boolean isVisible() {
    return (restrictions & Restriction.INVISIBLE) == 0;
  }

  /** Returns what the current frame must call in place of its halted elements, or null. */
  public @Nullable Object standIn() {
    return missedTime;
  }

  /** Returns the clock that its elements' fixed steps and alpha follow in a channel. */
  public StepClock stepClock(Channel in) {
    ScopeNode halted = null;
    StepClock clock = null;
    for (ScopeNode scope = this; scope != null && clock == null; scope = scope.parent) {
      clock = scope.clocks == null ? null : scope.clocks.get(in);
      if (clock == null && halted == null && isHalted(scope.own, in)) {
        halted = scope;
      }
    }
    clock = clock == null ? in.stepClock() : clock;
    // A level on hold has not been drawn yet, and so has no point to go on from.
    if (halted == null || (halted.own & Restriction.INVISIBLE & Restriction.SUSPENDED) != 0) {
      return clock;
    }
    if (halted.clocks == null) {
      halted.clocks = new ScopeClocks(channels);
    }
    return halted.clocks.split(in, clock);
  }

  public boolean isWithin(ScopeNode ancestor) {
    ScopeNode scope = this;
    while (scope != null && scope != ancestor) {
      scope = scope.parent;
    }
    return scope != null;
  }

  public void attach() {
    ScopeNode above = requireNonNull(parent);
    if (above.children == null) {
      above.children = new LinkedHashSet<>(2);
    }
    above.children.add(this);
    refresh();
  }

  /** Adds or lifts a restriction. What goes on in mid-frame runs from the next frame or step. */
  public void set(Restriction restriction, boolean on) {
    if (hasOwn(restriction) == on) {
      return;
    }
    own ^= restriction.bit();
    FrameProgress progress = progress();
    boolean wakes = !on && restriction != Restriction.ON_HOLD && restriction != Restriction.HIDDEN;
    if (wakes && progress.isInFrame()) {
      own |= Restriction.AWAITS_FRAME.bit();
      own |= progress.isInStep() ? Restriction.AWAITS_STEP.bit() : 0;
      progress.add(this);
    }
    refresh();
  }

  @Override
  public void stepEnded() {
    if (missedTime != null) {
      missedTime.stepEnded();
    }
    if (hasOwn(Restriction.AWAITS_STEP)) {
      own &= ~Restriction.AWAITS_STEP.bit();
      refresh();
    }
  }

  @Override
  public void frameEnded() {
    own &= ~(Restriction.AWAITS_FRAME.bit() | Restriction.AWAITS_STEP.bit());
    refresh();
  }

  /** Passes its restrictions down the tree, and tells all that is in it. */
  public void refresh() {
    FrameProgress progress = progress();
    List<ScopeNode> tree = tree();
    List<ScopeNode> halted = new ArrayList<>();
    MissedTime missed = new MissedTime(progress);
    for (ScopeNode scope : tree) {
      if (scope.inherit(missed)) {
        halted.add(scope);
      }
    }
    List<ScopeMember> members = new ArrayList<>();
    for (ScopeNode scope : tree) {
      scope.elements.copyTo(members);
      scope.scheduled.copyTo(members);
    }
    members.forEach(ScopeMember::scopeChanged);
    if (!halted.isEmpty()) {
      for (ScopeNode scope : halted) {
        if (scope.clocks != null) {
          scope.clocks.all().forEach(missed::add);
        }
      }
      if (!progress.isInTickPass()) {
        missed.refundFrame();
      }
      progress.add(this);
    }
  }

  /** Takes over its parent's restrictions, and returns whether it now misses some of this frame. */
  private boolean inherit(MissedTime missed) {
    int before = restrictions;
    restrictions = own | (parent == null ? 0 : parent.restrictions);
    if (clocks != null && parent != null) {
      clocks.update(this::isHalted, parent::stepClock);
    }
    boolean misses =
        progress().isTickOwed()
            && isSuspended()
            && (before & Restriction.SUSPENDED) == 0
            && !(elements.isEmpty() && scheduled.isEmpty() && children == null);
    if (misses) {
      List<Scheduled> waiting = new ArrayList<>();
      scheduled.copyTo(waiting);
      waiting.stream().filter(item -> !isHalted(before, item.channel())).forEach(missed::add);
      missedTime = missed;
    } else if (!progress().isInFrame()) {
      missedTime = null;
    }
    return misses;
  }

  /** This and all below it, parents before their children. */
  public List<ScopeNode> tree() {
    List<ScopeNode> tree = new ArrayList<>();
    tree.add(this);
    for (int i = 0; i < tree.size(); i++) {
      tree.addAll(tree.get(i).children());
    }
    return tree;
  }

  private Set<ScopeNode> children() {
    return children == null ? Set.of() : children;
  }

  /** Returns the number by which to remove it. */
  public int addElement(ScopeMember element) {
    return elements.add(element);
  }

  public void removeElement(int number) {
    elements.remove(number);
  }

  /** The elements of the whole tree, with those that are leaving. */
  public List<ScopeMember> allElements() {
    List<ScopeMember> all = new ArrayList<>();
    tree().forEach(scope -> scope.elements.copyTo(all));
    return all;
  }

  /** Returns the number by which to remove it. */
  public int addScheduled(Scheduled item) {
    int number = scheduled.add(item);
    for (ScopeNode scope = this; scope != null; scope = scope.parent) {
      scope.scheduledBelow++;
    }
    return number;
  }

  /** Does nothing for {@link IndexedBag#NONE}. */
  public void removeScheduled(int number) {
    if (number != IndexedBag.NONE) {
      scheduled.remove(number);
      for (ScopeNode scope = this; scope != null; scope = scope.parent) {
        scope.scheduledBelow--;
      }
    }
  }

  /** The number of timers and coroutines in the whole tree, for any thread. */
  public int scheduledCount() {
    // Reading the volatile field first makes a thread that polls read the count afresh.
    return closed && finishing ? 0 : scheduledBelow;
  }

  public List<Scheduled> allScheduled() {
    List<Scheduled> all = new ArrayList<>();
    tree().forEach(scope -> scope.scheduled.copyTo(all));
    return all;
  }

  /** Ends the timers and coroutines of the whole tree, oldest first. */
  public void cancelScheduled() {
    List<Scheduled> all = allScheduled();
    all.sort(Comparator.comparingLong(Scheduled::sequence));
    all.forEach(Scheduled::end);
  }

  public void own(AutoCloseable resource, ErrorReporter errors) {
    if (finishing) {
      Resources.close(resource, errors);
      return;
    }
    if (resources == null) {
      resources = new Resources();
    }
    resources.add(resource);
  }

  /** Finishes this scope, and then each ancestor, if it is closed and nothing is left in it. */
  public void finishIfEmpty(ErrorReporter errors) {
    for (ScopeNode scope = this; scope != null && scope.isSpent(); scope = scope.parent) {
      scope.finish(errors);
    }
  }

  private boolean isSpent() {
    return closed
        && !finishing
        && children().isEmpty()
        && elements.isEmpty()
        && scheduled.isEmpty();
  }

  /** Resources go last, and in reverse, since stop and destroy listeners may still use them. */
  private void finish(ErrorReporter errors) {
    finishing = true;
    if (clocks != null) {
      clocks.close();
    }
    if (resources != null) {
      resources.closeAll(errors);
    }
    if (parent != null && parent.children != null) {
      parent.children.remove(this);
    }
    finished.complete(null);
  }

  @Override
  public String toString() {
    return parent == null ? "the loop" : "scope " + Text.quote(name);
  }
}
