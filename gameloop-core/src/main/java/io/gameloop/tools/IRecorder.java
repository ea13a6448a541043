package io.gameloop.tools;

import org.jspecify.annotations.Nullable;

/**
 * Is told all that a replay needs. The loop calls it on its own thread, in the middle of frames, so
 * it must be quick. If it throws, that is reported and it is not called again.
 */
public interface IRecorder {
  /**
   * Called first, if the game has not begun to start.
   *
   * @param frameIndex the frame index before the first turn
   * @param workCount the number of pieces of slow work so far
   */
  void beganBeforeStart(long frameIndex, long workCount);

  /**
   * Called first otherwise.
   *
   * @param opening the game as the recording finds it
   */
  void beganWith(Capture opening);

  /**
   * Called as a turn begins.
   *
   * @param turn its kind
   * @param deltaNanos the length of a frame, or 0
   */
  void turnBegan(Turn turn, long deltaNanos);

  /**
   * Called just before an input takes effect, so that its payload is still as it was given.
   *
   * @param input the input, which belongs to the latest turn
   */
  void input(Input input);

  /**
   * Called when something from outside changes the loop and cannot be recorded.
   *
   * @param what a short description, such as {@code "an outside execute"}
   */
  void note(String what);

  /**
   * Called when a frame's turn has ended. Nothing more belongs to that turn.
   *
   * @param failed whether a failure has left the frame
   */
  void frameEnded(boolean failed);

  /**
   * Called last, if the recording ends for any reason but the close of its subscription.
   *
   * @param failure why it could not begin or go on, or null if the loop has been destroyed
   */
  void ended(@Nullable Throwable failure);
}
