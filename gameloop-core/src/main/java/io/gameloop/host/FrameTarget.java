package io.gameloop.host;

/**
 * The interface through which an {@link IUpdateAdapter} drives a loop. No method throws, and all
 * calls are ignored once the adapter has been disconnected. The loop implements this interface,
 * which may gain methods.
 */
public interface FrameTarget {

  /**
   * Returns the loop's name, for use in thread names and logs.
   *
   * @return the name in the loop's configuration
   */
  String name();

  /**
   * Runs one frame on the calling thread. If an exception escapes from the frame, this loop is
   * destroyed, and the exception does not reach the caller.
   *
   * @param deltaNanos the time that the frame stands for, in nanoseconds; not negative
   */
  void frame(long deltaNanos);

  /**
   * Tells the loop that the adapter has left out frames whose time the game will never get. The
   * loop counts them in its stats, and logs a warning. Do not report a frame whose time is covered
   * by a later delta. The default, for other implementations, does nothing.
   *
   * @param count how many frames were dropped; ignored unless it is above 0
   * @param periodNanos the time that each of them stood for; the call is ignored unless it is above
   *     0
   */
  default void framesDropped(long count, long periodNanos) {}

  /**
   * Returns the loop's fixed timestep, which a host needs in order to smooth its deltas.
   *
   * @return the timestep in nanoseconds; the default, for other implementations, returns 0 for
   *     unknown
   */
  default long fixedTimestepNanos() {
    return 0;
  }

  /** Runs the loop's queued work on the calling thread, without a frame. */
  void drain();

  /**
   * Sets a callback that runs when the loop has work that waits for a frame or a drain. A host that
   * supplies frames only on demand needs it.
   *
   * @param wake the callback; it runs on any thread, perhaps inside a frame, and must not block
   */
  void onWorkQueued(Runnable wake);

  /**
   * Closes the loop, because the host is going away. Outside any loop's callback this also waits
   * for the close, up to the loop's close timeout; on the host thread it drains while it waits. The
   * adapter stays connected until stop work ends, since that work may need frames.
   */
  void close();

  /**
   * Begins to close the loop, and does not wait. The host goes on supplying frames until its
   * subscription is closed. The loop's own target never waits here; the default, for other
   * implementations, calls {@link #close()}.
   */
  default void beginClose() {
    close();
  }
}
