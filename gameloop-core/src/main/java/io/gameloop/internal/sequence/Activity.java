package io.gameloop.internal.sequence;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.scope.ScopeNode;
import org.jspecify.annotations.Nullable;

/**
 * Something that a loop does by calling listeners. Each listener call belongs to one, and so do
 * many of the loop's futures, which lets {@link DeadlockDetector} tell who waits for whom.
 */
public final class Activity {
  private enum Kind {
    TRANSITION,
    CLOSE,
    BEFORE_CLOSE,
    CATCH_UP,
    SCENE_CHANGE,
    START_UP,
    RESTORE
  }

  public static final Activity TRANSITION = new Activity(Kind.TRANSITION, null);
  public static final Activity CLOSE = new Activity(Kind.CLOSE, null);

  /** What only the close waits for: a removed element's stop, and {@code onClosing}. */
  public static final Activity BEFORE_CLOSE = new Activity(Kind.BEFORE_CLOSE, null);

  public static final Activity SCENE_CHANGE = new Activity(Kind.SCENE_CHANGE, null);

  /** The restore of a started game, which waits for elements to catch up. */
  public static final Activity RESTORE = new Activity(Kind.RESTORE, null);

  private final Kind kind;

  /** The scope whose elements must have caught up before this is done, if there is one. */
  private final @Nullable ScopeNode scope;

  private Activity(Kind kind, @Nullable ScopeNode scope) {
    this.kind = kind;
    this.scope = scope;
  }

  /** Returns the catching up of a scope's new elements. */
  public static Activity catchUp(ScopeNode scope) {
    return new Activity(Kind.CATCH_UP, scope);
  }

  /** Returns the start-up of a whole loop, for the root scope, or else of a level. */
  public static Activity startUp(ScopeNode scope) {
    return new Activity(Kind.START_UP, scope.parent() == null ? null : scope);
  }

  /** Returns whether the other activity cannot finish while this one waits for a listener. */
  boolean blocks(Activity other) {
    return switch (kind) {
      case TRANSITION, CLOSE -> other.kind != Kind.SCENE_CHANGE && other.kind != Kind.RESTORE;
      case BEFORE_CLOSE, RESTORE -> other.kind == Kind.CLOSE;
      case CATCH_UP ->
          other.kind == Kind.CLOSE
              || other.kind == Kind.RESTORE
              || (other.scope != null && requireNonNull(scope).isWithin(other.scope));
      case SCENE_CHANGE, START_UP -> other == this;
    };
  }

  /** Returns whether it calls scenes or plugins, rather than elements. */
  boolean belongsToEngine() {
    return kind == Kind.SCENE_CHANGE || kind == Kind.START_UP;
  }
}
