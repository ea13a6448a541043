package io.gameloop.cluster;

import io.gameloop.cluster.Message.Draining;
import io.gameloop.cluster.Message.FromRoom;
import java.util.function.Consumer;
import org.apache.pekko.actor.AbstractActor;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent.MemberRemoved;

/** The actor that takes all that is addressed to a node, rather than to one of its rooms. */
final class Inbox extends AbstractActor {
  static final String NAME = "inbox";

  private final Consumer<FromRoom> client;
  private final Members members;
  private final Heartbeat heartbeat;

  Inbox(Consumer<FromRoom> client, Members members, Heartbeat heartbeat) {
    this.client = client;
    this.members = members;
    this.heartbeat = heartbeat;
  }

  @Override
  public void preStart() {
    Cluster.get(getContext().getSystem()).subscribe(getSelf(), MemberRemoved.class);
  }

  @Override
  public Receive createReceive() {
    return receiveBuilder()
        .match(FromRoom.class, client::accept)
        .match(Draining.class, notice -> members.markDraining(notice.node()))
        .match(MemberRemoved.class, event -> removed(Members.idOf(event.member())))
        .build();
  }

  private void removed(long node) {
    members.removed(node);
    heartbeat.memberRemoved(node);
  }
}
