package io.gameloop.tools;

import io.gameloop.GameLoopException;
import java.util.List;

/**
 * Replays a recording's turns in a loop. Use it from the thread that drives that loop, and call one
 * of the {@code open} methods first.
 *
 * <p>It does not tick input sources. It holds the result of a listener's slow work until the point
 * where the recording has it, and there waits for the work if need be.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Player extends AutoCloseable {
  /**
   * Opens a recording that began before the game's start. If this loop's game has been started, it
   * stands still until the recording's has. If not, it is started then at the latest.
   *
   * @param frameIndex as given to {@link IRecorder#beganBeforeStart}
   * @param workCount likewise
   */
  void openBeforeStart(long frameIndex, long workCount);

  /**
   * Opens a recording that began with a capture. It starts the game if need be, pauses it as the
   * recorded one was, and restores the state, running whatever frames that takes.
   *
   * @param opening the capture's state
   * @param pauses its {@link Capture#pauses}
   * @param workCount its {@link Capture#workCount}
   * @throws GameLoopException with the cause, if the start or the restore fails
   */
  void open(IStateSource opening, List<Input> pauses, long workCount);

  /**
   * Runs one turn. What leaves a frame leaves this method.
   *
   * @param turn its kind
   * @param deltaNanos the length of a frame, or 0
   * @param inputs its inputs, in order
   * @throws GameLoopException if this thread is interrupted while it waits for slow work
   */
  void play(Turn turn, long deltaNanos, List<Input> inputs);

  /** Lets the loop go on as any other. A second call does nothing. */
  @Override
  void close();
}
