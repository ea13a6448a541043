package io.gameloop.internal.scope;

import io.gameloop.internal.channel.Channel;

/** A timer or a coroutine. */
public interface Scheduled extends ScopeMember {
  /** Its place in the order of creation. */
  long sequence();

  /** Ends it, and takes it from its scope. */
  void end();

  Channel channel();

  /** Gives it the time of the current frame or step back, after its scope has been halted. */
  void refund();
}
