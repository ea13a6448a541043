package io.gameloop.diagnostics;

import java.time.Duration;
import java.util.List;

/**
 * What a loop did in one frame, and since the frame before. A loop keeps traces while its timing is
 * on. A trace is immutable, and holds no references to the game's objects.
 *
 * <p>Do not implement this interface: it may gain methods.
 *
 * @see ChromeTrace
 */
public interface FrameTrace {
  /** {@return the name of the loop} */
  String loopName();

  /** {@return what {@link LoopStats#frames} was when this frame had ended} */
  long number();

  /** {@return the game's frame index, which differs from the number once a save is restored} */
  long frameIndex();

  /** {@return the reading of the loop's time provider when the frame began} */
  long startNanos();

  /** {@return how long the frame's work took} */
  Duration took();

  /** {@return the frame's delta or the fixed timestep, whichever is longer} */
  Duration allowed();

  /**
   * {@return the time of the calls and garbage collections between the frame before and this one}
   * These can make a frame late, although they are not part of it.
   */
  Duration tookBefore();

  /**
   * {@return the calls in the order in which they began} Beyond 32,768 calls in a frame, those
   * under 50 µs are left out, and beyond twice that number all are. Their time then counts as that
   * of their phase or their caller.
   */
  List<TimedCall> calls();

  /**
   * {@return the call that is most to blame, in the frame or before it} Calls of the same kind,
   * code and owner are added up by their {@linkplain TimedCall#selfTime own time}, and this is the
   * longest call of the largest sum.
   */
  TimedCall slowestCall();
}
