package io.gameloop.cluster;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.StreamSupport;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.MemberStatus;

/**
 * This node's view of the cluster. A node's id is the random number that Pekko gives each actor
 * system, so a process that restarts at the same address is another node. Any thread may call it.
 */
final class Members {
  private final Cluster cluster;
  private final Set<Long> draining = ConcurrentHashMap.newKeySet();

  Members(Cluster cluster) {
    this.cluster = cluster;
  }

  static long idOf(Member member) {
    return member.uniqueAddress().longUid();
  }

  long self() {
    return cluster.selfUniqueAddress().longUid();
  }

  String selfAddress() {
    return cluster.selfAddress().getHost().orElseThrow()
        + ":"
        + cluster.selfAddress().getPort().orElseThrow();
  }

  List<Member> all() {
    return StreamSupport.stream(cluster.state().getMembers().spliterator(), false).toList();
  }

  boolean contains(long node) {
    for (Member member : cluster.state().getMembers()) {
      if (idOf(member) == node) {
        return true;
      }
    }
    return false;
  }

  int unreachable() {
    return cluster.state().unreachable().size();
  }

  boolean isLeader() {
    return cluster.selfAddress().equals(cluster.state().getLeader());
  }

  void markDraining(long node) {
    draining.add(node);
  }

  void removed(long node) {
    draining.remove(node);
  }

  /** Returns whether an actor is on a node that is draining. */
  boolean isOnDrainingNode(ActorRef actor) {
    if (draining.isEmpty()) {
      return false;
    }
    org.apache.pekko.actor.Address address = actor.path().address();
    return address.hasLocalScope()
        ? draining.contains(self())
        : all().stream()
            .anyMatch(each -> each.address().equals(address) && draining.contains(idOf(each)));
  }

  /** Returns whether there is a node that rooms could move to. */
  boolean hasNodeThatStays() {
    return all().stream()
        .anyMatch(
            each -> each.status().equals(MemberStatus.up()) && !draining.contains(idOf(each)));
  }
}
