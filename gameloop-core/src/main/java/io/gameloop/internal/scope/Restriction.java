package io.gameloop.internal.scope;

/** The separate reasons for which the contents of a scope, and of all below it, are held back. */
public enum Restriction {
  /** The game has called {@code setEnabled(false)}. */
  DISABLED,
  /** It is a scene, and one above it pauses it. */
  COVERED,
  /** It is a level whose starter has not started. Its elements do not even catch up. */
  ON_HOLD,
  /** It is a scene that is entering behind a loading screen. */
  LOADING,
  /** It is a scene below an opaque one. That stops only its rendering. */
  HIDDEN,
  /** It has gone on in mid-frame, and runs from the next frame. */
  AWAITS_FRAME,
  /** It has gone on during a fixed step, and in fixed channels runs from the next step. */
  AWAITS_STEP;

  static final int DEAF = DISABLED.bit() | COVERED.bit() | ON_HOLD.bit();
  static final int SUSPENDED = DEAF | LOADING.bit();
  static final int NO_FRAMES = SUSPENDED | AWAITS_FRAME.bit();
  static final int NO_STEPS = SUSPENDED | AWAITS_STEP.bit();
  static final int INVISIBLE = ON_HOLD.bit() | LOADING.bit() | HIDDEN.bit();

  int bit() {
    return 1 << ordinal();
  }
}
