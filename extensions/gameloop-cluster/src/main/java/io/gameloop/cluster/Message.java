package io.gameloop.cluster;

import java.util.Set;

/**
 * All that nodes say to each other, beside Pekko's own messages. Any message may be lost.
 *
 * <p>The node that calls a room is its <em>sender</em>. It numbers all its calls from one counter.
 * A room's <em>epoch</em> rises whenever a node claims it. Its <em>incarnation</em> is the epoch
 * with which it was opened, which tells it from an earlier room of the same id.
 */
sealed interface Message {
  /** A command, an event or a state as JSON, with the name of its listed type if it needs one. */
  @SuppressWarnings("ArrayRecordComponent") // It is never changed, nor compared.
  record Payload(String type, byte[] json) {
    static final Payload EMPTY = new Payload("", new byte[0]);
  }

  /** Goes through Cluster Sharding to the room's owner. */
  sealed interface ToRoom extends Message {
    String room();
  }

  /** Is answered to the node that sent it. */
  sealed interface Call extends ToRoom {
    long sender();

    long number();
  }

  /** Goes straight to a sender. */
  sealed interface FromRoom extends Message {
    String room();
  }

  /** Has the room restored if the store lists it. */
  record Wake(String room) implements ToRoom {}

  record Open(String room, long sender, long number) implements Call {}

  record End(String room, long sender, long number) implements Call {}

  record Read(String room, long sender, long number, String key) implements Call {}

  /**
   * Is answered by a {@link Progress} once it has been handled.
   *
   * @param previous the number of the command that must have been accepted before this one, or 0
   */
  record Command(
      String room, long sender, long number, long previous, long incarnation, Payload payload)
      implements Call {}

  /** Asks for the room's {@link Progress}, and renews the sender's subscription to its events. */
  record Probe(String room, long sender, long number, Set<String> eventTypes) implements Call {}

  /**
   * How far the room has come with one sender's commands, as the numbers of the latest.
   *
   * @param accepted is in the loop's queue
   * @param stored is in a checkpoint
   * @param resend whether the sender should send all after {@code accepted} again
   */
  record Progress(
      String room,
      long incarnation,
      long epoch,
      long accepted,
      long handled,
      long stored,
      boolean resend)
      implements FromRoom {}

  /** Answers an {@link Open}, an {@link End} or a {@link Read}. */
  record Done(String room, long number, Payload payload) implements FromRoom {}

  record Refused(String room, long number, Reason reason, String text) implements FromRoom {}

  /** The wire format has the ordinals, so add only at the end. */
  enum Reason {
    /** Something is wrong with this one call. */
    BAD_CALL,
    NOT_OPEN,
    /** The room is open, but it could not be restored. */
    BROKEN
  }

  record Event(String room, long epoch, Payload payload) implements FromRoom {}

  /** The owner has let the room go, so it is time to look for the next one. */
  record Moved(String room) implements FromRoom {}

  record Ended(String room, long epoch) implements FromRoom {}

  /** Tells every node that one of them wants to be rid of its rooms. */
  record Draining(long node) implements Message {}
}
