package io.gameloop.internal.scope;

/** A timer or a coroutine. */
public interface Scheduled extends ScopeMember {
  /** Its place in the order of creation. */
  long sequence();

  /** Ends it, and takes it from its scope. */
  void cancel();
}
