package io.gameloop.diagnostics;

/** The state of a subscription to events when a snapshot was taken. */
public interface SubscriptionSnapshot extends CallbackSnapshot {
  /** {@return the name of the type of event that it hears} */
  String eventType();

  /** {@return the class name of its listener} */
  String listener();

  /** {@return the name of the scope that owns it, or {@code ""} if the loop does} */
  String scope();

  /** {@return whether it hears nothing for now, because its scope or its element is disabled} */
  boolean muted();
}
