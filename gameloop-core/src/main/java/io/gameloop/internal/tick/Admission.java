package io.gameloop.internal.tick;

/** Whether a pass calls an element. */
public enum Admission {
  CALLED,
  /** It would be called, were its scope not halted. */
  HALTED,
  WITHHELD;

  public static Admission of(boolean wanted, boolean halted) {
    return !wanted ? WITHHELD : halted ? HALTED : CALLED;
  }
}
