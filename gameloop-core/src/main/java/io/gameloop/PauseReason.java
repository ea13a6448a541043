package io.gameloop;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Why a game is paused. It stays paused until every reason is lifted, so closing a dialog does not
 * resume a game whose menu is still open. Reasons are immutable, and equal by name and kind.
 */
public final class PauseReason {
  /** Who lifts a reason. */
  public enum Kind {
    /** The player's doing: {@link IGameManager#resumeAllAsync} lifts it. */
    MANUAL,
    /** The program's doing: only {@link IGameManager#resumeFor}, a stop or a restart lifts it. */
    SYSTEM
  }

  /** The reason that {@link IGameManager#pauseAsync} uses; of kind {@link Kind#MANUAL}. */
  public static final PauseReason MANUAL = new PauseReason("MANUAL", Kind.MANUAL);

  /** A menu is open; of kind {@link Kind#MANUAL}. */
  public static final PauseReason MENU = new PauseReason("MENU", Kind.MANUAL);

  /** A dialog is open; of kind {@link Kind#MANUAL}. */
  public static final PauseReason DIALOG = new PauseReason("DIALOG", Kind.MANUAL);

  /** The window lacks focus; of kind {@link Kind#SYSTEM}. */
  public static final PauseReason FOCUS = new PauseReason("FOCUS", Kind.SYSTEM);

  /** A cutscene is playing; of kind {@link Kind#SYSTEM}. */
  public static final PauseReason CUTSCENE = new PauseReason("CUTSCENE", Kind.SYSTEM);

  private final String name;
  private final Kind kind;

  private PauseReason(String name, Kind kind) {
    this.name = name;
    this.kind = kind;
  }

  /**
   * Makes a reason of kind {@link Kind#MANUAL}.
   *
   * @param name its case-sensitive name
   * @return the reason
   * @throws IllegalArgumentException if the name is blank
   */
  public static PauseReason custom(String name) {
    return custom(name, Kind.MANUAL);
  }

  /**
   * Makes a reason.
   *
   * @param name its case-sensitive name
   * @param kind who lifts it
   * @return the reason
   * @throws IllegalArgumentException if the name is blank
   */
  public static PauseReason custom(String name, Kind kind) {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(kind, "kind");
    if (name.isBlank()) {
      throw new IllegalArgumentException("name must not be blank, but was \"" + name + "\"");
    }
    return new PauseReason(name, kind);
  }

  /** {@return its name, which for a constant is the constant's} */
  public String name() {
    return name;
  }

  /** {@return who lifts it} */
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

  /** {@return its name} */
  @Override
  public String toString() {
    return name;
  }
}
