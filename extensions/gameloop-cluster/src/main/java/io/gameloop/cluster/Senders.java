package io.gameloop.cluster;

import io.gameloop.IGameLoopLogger;
import io.gameloop.Subscription;
import io.gameloop.cluster.Message.Call;
import io.gameloop.cluster.Message.Command;
import io.gameloop.cluster.Message.Event;
import io.gameloop.cluster.Message.Probe;
import io.gameloop.cluster.Message.Progress;
import io.gameloop.cluster.Message.Reason;
import io.gameloop.cluster.Message.Refused;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.pekko.actor.ActorRef;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that call one running room: how far it is with their commands, and which of its events
 * they want. It belongs to the room's actor.
 */
final class Senders {
  /** The most events that wait to be encoded. Later ones are dropped. */
  private static final int WAITING_EVENTS = 1_024;

  private static final class Sender {
    /** Null for a node that is known only from the checkpoint. */
    @Nullable ActorRef inbox;

    long accepted;
    long handled;
    long stored;

    /** What had been accepted when a gap was last reported, so that each is reported once. */
    long gapAfter = -1;

    Set<String> eventTypes = Set.of();
  }

  private final String id;
  private final Host host;
  private final OwnedRoom room;
  private final Executor actor;
  private final Map<Long, Sender> senders = new HashMap<>();
  private final AtomicInteger waitingEvents = new AtomicInteger();
  private volatile Set<String> wanted = Set.of();
  private @Nullable Subscription events;
  private boolean warnedOfEvent;

  /**
   * @param stored what the checkpoint that the room came from holds of each sender
   * @param actor runs a task as part of the room's actor
   */
  Senders(String id, Host host, OwnedRoom room, Map<Long, Long> stored, Executor actor) {
    this.id = id;
    this.host = host;
    this.room = room;
    this.actor = actor;
    stored.forEach(
        (node, number) -> {
          Sender sender = new Sender();
          sender.accepted = number;
          sender.handled = number;
          sender.stored = number;
          senders.put(node, sender);
        });
  }

  void command(Command command, ActorRef inbox) {
    Sender sender = senderOf(command, inbox);
    if (command.incarnation() != room.incarnation()) {
      report(sender, false);
    } else if (command.previous() > sender.accepted) {
      if (sender.gapAfter != sender.accepted) {
        sender.gapAfter = sender.accepted;
        report(sender, true);
      }
    } else if (command.number() > sender.accepted) {
      accept(command, sender);
    }
  }

  private void accept(Command command, Sender sender) {
    long number = command.number();
    Object decoded;
    try {
      decoded = host.codec.decode(command.payload());
    } catch (IllegalArgumentException unreadable) {
      String text =
          String.format(
              "%s is on the node at %s, which cannot take the command. %s",
              Text.theRoom(id), host.members.selfAddress(), unreadable.getMessage());
      tell(sender, new Refused(id, number, Reason.BAD_CALL, text));
      return;
    }
    Runnable handled =
        () -> {
          sender.handled = number;
          report(sender, false);
        };
    // If the queue is full, the sender's next probe has the command sent again.
    if (room.send(command.sender(), number, decoded, () -> actor.execute(handled))) {
      sender.accepted = number;
    }
  }

  void probe(Probe probe, ActorRef inbox) {
    Sender sender = senderOf(probe, inbox);
    sender.eventTypes = probe.eventTypes();
    updateSubscription();
    report(sender, true);
  }

  /** Notes a node as one to tell of a move or the end, and tells it who owns the room. */
  void greet(Call call, ActorRef inbox) {
    report(senderOf(call, inbox), false);
  }

  void stored(Map<Long, Long> handled) {
    handled.forEach(
        (node, number) -> {
          Sender sender = senders.get(node);
          if (sender != null && number > sender.stored) {
            sender.stored = number;
            report(sender, false);
          }
        });
  }

  void forgetRemovedNodes() {
    if (senders.keySet().removeIf(node -> !host.members.contains(node))) {
      updateSubscription();
    }
  }

  void tellAll(Message message) {
    senders.values().forEach(sender -> tell(sender, message));
  }

  private void updateSubscription() {
    Set<String> types = new HashSet<>();
    senders.values().forEach(sender -> types.addAll(sender.eventTypes));
    wanted = types;
    try {
      if (events == null && !types.isEmpty()) {
        events = room.loop().subscribe(Object.class, this::published);
      } else if (events != null && types.isEmpty()) {
        events.close();
        events = null;
      }
    } catch (IllegalStateException | RejectedExecutionException closedOrFull) {
      // The next probe tries again, if there is still a room.
    }
  }

  /** Runs on the loop thread, and so does as little as it can. */
  private void published(Object event) {
    String type = host.config.messages().nameOf(event);
    if (type != null && wanted.contains(type) && waitingEvents.get() < WAITING_EVENTS) {
      waitingEvents.incrementAndGet();
      actor.execute(() -> forward(event));
    }
  }

  private void forward(Object event) {
    waitingEvents.decrementAndGet();
    try {
      Event encoded = new Event(id, room.epoch(), host.codec.encode(event));
      for (Sender sender : senders.values()) {
        if (sender.eventTypes.contains(encoded.payload().type())) {
          tell(sender, encoded);
        }
      }
    } catch (IllegalArgumentException unwritable) {
      if (!warnedOfEvent) {
        warnedOfEvent = true;
        room.report(
            IGameLoopLogger.Level.WARNING, " published an event that cannot be sent.", unwritable);
      }
    }
  }

  private Sender senderOf(Call call, ActorRef inbox) {
    Sender sender = senders.computeIfAbsent(call.sender(), node -> new Sender());
    sender.inbox = inbox;
    return sender;
  }

  private void report(Sender to, boolean resend) {
    tell(
        to,
        new Progress(
            id, room.incarnation(), room.epoch(), to.accepted, to.handled, to.stored, resend));
  }

  private static void tell(Sender to, Message message) {
    if (to.inbox != null) {
      to.inbox.tell(message, ActorRef.noSender());
    }
  }
}
