package io.gameloop.internal.scope;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.collect.IndexedBag;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.thread.Completion;
import java.util.ArrayList;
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
public final class ScopeNode implements ScopeMember {
  private final String name;
  private final @Nullable ScopeNode parent;
  private final String channel;
  private final IndexedBag<ScopeMember> elements = new IndexedBag<>();
  private final IndexedBag<Scheduled> scheduled = new IndexedBag<>();

  private final List<AutoCloseable> resources = new ArrayList<>(0);
  private final Completion finished = new Completion();

  /** In order of opening, or null until there is one. */
  private @Nullable Set<ScopeNode> children;

  /** Counted with no method call, which might overflow the stack once the bag has changed. */
  private int scheduledBelow;

  private volatile boolean closed;
  private boolean finishing;
  private boolean enabled = true;
  private boolean onHold;
  private boolean active = true;
  private boolean withheld;

  /** Any thread may make one. It joins its parent with {@link #attach}. */
  public ScopeNode(String name, @Nullable ScopeNode parent, String channel) {
    this.name = name;
    this.parent = parent;
    this.channel = channel;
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

  public boolean isOnHold() {
    return onHold;
  }

  /** Its own setting, whatever its ancestors'. */
  public boolean isEnabled() {
    return enabled;
  }

  /** Returns whether it and all its ancestors are enabled and none is on hold. */
  public boolean isActive() {
    return active;
  }

  /**
   * Returns whether it or an ancestor is on hold, so that its elements do not join the game yet.
   */
  public boolean isWithheld() {
    return withheld;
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
    inherit();
  }

  public void setEnabled(boolean enabled) {
    if (this.enabled != enabled) {
      this.enabled = enabled;
      inherit();
    }
  }

  public void setOnHold(boolean onHold) {
    this.onHold = onHold;
    inherit();
  }

  @Override
  public void scopeChanged() {
    withheld = onHold || (parent != null && parent.withheld);
    active = enabled && !withheld && (parent == null || parent.active);
  }

  private void inherit() {
    List<ScopeMember> affected = new ArrayList<>();
    for (ScopeNode scope : tree()) {
      affected.add(scope);
      scope.elements.copyTo(affected);
      scope.scheduled.copyTo(affected);
    }
    affected.forEach(ScopeMember::scopeChanged);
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
    all.forEach(Scheduled::cancel);
  }

  public void own(AutoCloseable resource, ErrorReporter errors) {
    if (finishing) {
      close(resource, errors);
    } else {
      resources.add(resource);
    }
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
    while (!resources.isEmpty()) {
      close(resources.remove(resources.size() - 1), errors);
    }
    if (parent != null && parent.children != null) {
      parent.children.remove(this);
    }
    finished.complete(null);
  }

  private static void close(AutoCloseable resource, ErrorReporter errors) {
    try {
      resource.close();
    } catch (Throwable failure) {
      errors.reportWithoutThrowing(ErrorSource.of(resource), "close", failure);
    }
  }

  @Override
  public String toString() {
    return parent == null ? "the loop" : "scope " + Text.quote(name);
  }
}
