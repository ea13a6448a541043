package io.gameloop.internal.order;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A position in the order, which can be compared with any other without knowing the rest.
 *
 * <p>An element's <em>key</em> is its priority, then its tier, which follows the stack of scenes,
 * and then its number of registration. Without rules, keys are the order. An element that must wait
 * for one with a later key runs as soon after it as it can, and is <em>anchored</em> to it. Anchors
 * form a forest, and the order is that forest read depth first, with siblings by key. So a new
 * element moves only those that must wait for it.
 *
 * <p>A new element that many must wait for would move them all. Where the order comes out the same,
 * it is <em>advanced</em> instead: it is sorted as if its key came just before the first of them.
 * {@link AdvancedKeys} decides when that holds.
 *
 * <p>Sort keys are immutable. An element that moves gets a new one, and so do those anchored to it.
 */
final class SortKey implements Comparable<SortKey>, Tie {
  private final int priority;
  private final long tier;
  private final long number;
  private final @Nullable SortKey anchor;

  /** The key that it is sorted just before, or null unless it is advanced. */
  private final @Nullable SortKey before;

  private final int depth;
  private final int version;

  /** A skew-binary jump pointer, with which any ancestor is found in logarithmic time. */
  private final SortKey jump;

  SortKey(int priority, long tier, long number) {
    this(priority, tier, number, null, null, 0);
  }

  private SortKey(
      int priority,
      long tier,
      long number,
      @Nullable SortKey before,
      @Nullable SortKey anchor,
      int version) {
    this.before = before;
    this.priority = priority;
    this.tier = tier;
    this.number = number;
    this.anchor = anchor;
    this.version = version;
    if (anchor == null) {
      depth = 0;
      jump = this;
    } else {
      SortKey far = anchor.jump;
      depth = anchor.depth + 1;
      jump = anchor.depth - far.depth == far.depth - far.jump.depth ? far.jump : anchor;
    }
  }

  int priority() {
    return priority;
  }

  @Override
  public long tier() {
    return tier;
  }

  @Override
  public long number() {
    return number;
  }

  boolean isAnchored() {
    return anchor != null;
  }

  /** The first position for this key that follows {@code last}; this one, if that is no change. */
  SortKey following(@Nullable SortKey last) {
    SortKey later = last;
    while (later != null && later.compareKeys(this) < 0) {
      later = later.jump != later && later.jump.compareKeys(this) < 0 ? later.jump : later.anchor;
    }
    return later == anchor ? this : new SortKey(priority, tier, number, before, later, version + 1);
  }

  boolean isAdvanced() {
    return before != null;
  }

  /** Returns this key, with no anchor, advanced to just before another. */
  SortKey advancedTo(SortKey other) {
    SortKey bare =
        other.before != null ? other.before : new SortKey(other.priority, other.tier, other.number);
    return new SortKey(priority, tier, number, bare, null, version + 1);
  }

  /** Returns this key with no anchor, and not advanced. */
  SortKey unadvanced() {
    return new SortKey(priority, tier, number, null, null, version + 1);
  }

  /** Compares keys as they are sorted, whatever their anchors. */
  int compareKeys(SortKey other) {
    if (before == null && other.before == null) {
      return compareOwnKeys(other);
    }
    int order =
        (before == null ? this : before)
            .compareOwnKeys(other.before == null ? other : other.before);
    order = order != 0 ? order : Boolean.compare(before == null, other.before == null);
    return order != 0 ? order : compareOwnKeys(other);
  }

  /** Compares keys as if neither were advanced. */
  int compareOwnKeys(SortKey other) {
    if (priority != other.priority) {
      return Integer.compare(other.priority, priority);
    }
    return tier != other.tier ? Long.compare(tier, other.tier) : Long.compare(number, other.number);
  }

  @Override
  public int compareTo(SortKey other) {
    SortKey a = ancestorAt(other.depth);
    SortKey b = other.ancestorAt(depth);
    if (a == b) {
      return depth - other.depth;
    }
    while (a.anchor != b.anchor) {
      boolean far = a.jump != b.jump;
      a = far ? a.jump : requireNonNull(a.anchor);
      b = far ? b.jump : requireNonNull(b.anchor);
    }
    int byKey = a.compareKeys(b);
    // Elements that have left may be anchored to an outdated position.
    return byKey != 0 ? byKey : Integer.compare(a.version, b.version);
  }

  private SortKey ancestorAt(int level) {
    SortKey sortKey = this;
    while (sortKey.depth > level) {
      sortKey = sortKey.jump.depth >= level ? sortKey.jump : requireNonNull(sortKey.anchor);
    }
    return sortKey;
  }
}
