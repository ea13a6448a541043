package io.gameloop;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A reason for which a game is paused. The game stays paused until every reason has been removed,
 * so closing a dialog does not resume a game whose menu is still open. Reasons are immutable, and
 * two are equal if they have the same name and kind.
 */
public final class PauseReason {
  /** Determines which calls remove a reason. */
  public enum Kind {
    /**
     * The player caused the pause. {@link IGameManager#resumeAllAsync} removes reasons of this
     * kind.
     */
    MANUAL,
    /**
     * The program caused the pause. Only {@link IGameManager#resumeFor}, a stop or a restart
     * removes a reason of this kind.
     */
    SYSTEM
  }

  /** The reason that {@link IGameManager#pauseAsync} uses. Its kind is {@link Kind#MANUAL}. */
  public static final PauseReason MANUAL = new PauseReason("MANUAL", Kind.MANUAL);

  /** The reason to use while a menu is open. Its kind is {@link Kind#MANUAL}. */
  public static final PauseReason MENU = new PauseReason("MENU", Kind.MANUAL);

  /** The reason to use while a dialog is open. Its kind is {@link Kind#MANUAL}. */
  public static final PauseReason DIALOG = new PauseReason("DIALOG", Kind.MANUAL);

  /**
   * The reason to use while the window does not have the focus. Its kind is {@link Kind#SYSTEM}.
   */
  public static final PauseReason FOCUS = new PauseReason("FOCUS", Kind.SYSTEM);

  /** The reason to use while a cutscene is playing. Its kind is {@link Kind#SYSTEM}. */
  public static final PauseReason CUTSCENE = new PauseReason("CUTSCENE", Kind.SYSTEM);

  private final String name;
  private final Kind kind;

  private PauseReason(String name, Kind kind) {
    this.name = name;
    this.kind = kind;
  }

  /**
   * Creates a reason of kind {@link Kind#MANUAL}.
   *
   * @param name its case-sensitive name
   * @return the reason
   * @throws IllegalArgumentException if the name is blank
   */
  public static PauseReason custom(String name) {
    return custom(name, Kind.MANUAL);
  }

  /**
   * Creates a reason of the given kind.
   *
   * @param name its case-sensitive name
   * @param kind its kind, which determines the calls that remove it
   * @return the reason
   * @throws IllegalArgumentException if the name is blank
   */
  public static PauseReason custom(String name, Kind kind) {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(kind, "kind");
    if (name.chars().allMatch(Character::isWhitespace)) {
      throw new IllegalArgumentException("name must not be blank, but was \"" + name + "\"");
    }
    return new PauseReason(name, kind);
  }

  /** {@return this reason's name, which for a predefined reason is the name of its constant} */
  public String name() {
    return name;
  }

  /** {@return this reason's kind} */
  public Kind kind() {
    return kind;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PauseReason that && name.equals(that.name) && kind == that.kind;
  }

  @Override
  public int hashCode() {
    // An enum's own hash differs from run to run, and so would the order of a set of reasons.
    return 31 * name.hashCode() + kind.ordinal();
  }

  /** {@return this reason's name} */
  @Override
  public String toString() {
    return name;
  }
}
