package io.gameloop.cluster;

import io.gameloop.GameLoopException;
import io.gameloop.Subscription;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * A room, on whichever node it runs. Any thread may call these methods, and none of them blocks.
 * The calls that one node makes for one room take effect in order, so there is no need to wait for
 * {@link #open} before a {@link #send}, or for that before a {@link #read}.
 *
 * <p>The futures complete on the cluster's own threads, never a loop's. They fail with a {@link
 * GameLoopException} that gives the cause. If the room has not answered in 30 seconds, or five
 * failure timeouts if that is longer, that exception's cause is a {@link
 * java.util.concurrent.TimeoutException}, and the call may or may not have taken effect.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface RoomRef {
  /** {@return the room's id} */
  String id();

  /**
   * Opens the room on one of the nodes, unless it is open.
   *
   * @return a future that completes when the room has started and the store lists it
   */
  CompletableFuture<Void> open();

  /**
   * Sends a command to the room's handlers. This node keeps it until a checkpoint holds it, and
   * sends it again if the room goes back to an earlier one. So it takes effect once, as long as
   * this node lives.
   *
   * @param command an instance of a type given to {@link ClusterConfig#withMessages}; it is encoded
   *     before this method returns
   * @return a future that completes when the room has handled the command, even if a handler threw.
   *     It fails if the room is not open, if this node already keeps 10,000 commands for the room
   *     or 64 MiB for all rooms, or at the timeout.
   * @throws IllegalArgumentException if the command's type is not listed, or if it cannot be
   *     encoded as at most 1,000,000 bytes of JSON
   */
  CompletableFuture<Void> send(Object command);

  /**
   * Reads the state of one of the room's saveables, at the end of its next frame.
   *
   * @param <S> the type of the state
   * @param saveKey the saveable's key
   * @param type what to decode the state as; it need not be listed as a message. A {@code
   *     TimerHandle} in it is null.
   * @return a copy of the state; fails if the room is not open or has no such saveable
   */
  <S> CompletableFuture<S> read(String saveKey, Class<S> type);

  /**
   * Listens to the events that the room publishes, wherever it moves. The room need not be open
   * yet. Events are encoded after {@code publish} has returned, so they must be immutable.
   *
   * <p>The listeners of one {@code RoomRef} are called one at a time and in order, on a thread of
   * the cluster's. Events may be lost: in a move, and when those listeners are 1,024 events or 4
   * MiB behind, in which case the oldest go. A slow listener delays no other {@code RoomRef}.
   *
   * @param <E> the type of event
   * @param type a listed message type, or a supertype of some; only listed types are heard
   * @param listener is logged, and still called later, if it throws
   * @return the subscription; closing it ends the calls
   * @throws IllegalArgumentException if no listed type is of that type
   */
  <E> Subscription subscribe(Class<E> type, Consumer<? super E> listener);

  /**
   * Listens for the room to move, to come back after a crash, or to be opened anew. Events may have
   * been lost and the state may have gone back, so this is the time to {@link #read} it afresh.
   *
   * @param listener is called like those of {@link #subscribe}, after the last event of the earlier
   *     owner and before the first of the new one
   * @return the subscription; closing it ends the calls
   */
  Subscription onRestored(Runnable listener);

  /**
   * Closes the room and deletes its checkpoint, even one that will not restore.
   *
   * @return a future that completes when both are done, or if the room was not open
   */
  CompletableFuture<Void> end();
}
