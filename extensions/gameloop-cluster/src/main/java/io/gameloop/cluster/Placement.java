package io.gameloop.cluster;

import java.util.function.BooleanSupplier;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.cluster.sharding.ShardCoordinator;
import org.apache.pekko.cluster.sharding.ShardCoordinator.ActorSystemDependentAllocationStrategy;
import org.apache.pekko.cluster.sharding.ShardCoordinator.ShardAllocationStrategy;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Map;
import scala.collection.immutable.Set;
import scala.collection.immutable.Set$;
import scala.concurrent.Future;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Pekko's even spread of shards, except that a draining node gets none and gives up a few at a
 * time. Pekko's own graceful shutdown stops all of a node's shards at once, so that each room would
 * stand still until those ahead of it had been written, placed and restored.
 */
final class Placement implements ActorSystemDependentAllocationStrategy {
  /** The most shards that begin to move in one of Pekko's rounds of rebalancing. */
  private static final int AT_ONCE = 2;

  private final ShardAllocationStrategy even =
      ShardCoordinator.leastShardAllocationStrategy(AT_ONCE, 1.0);
  private final Members members;
  private final BooleanSupplier storeIsReachable;

  Placement(Members members, BooleanSupplier storeIsReachable) {
    this.members = members;
    this.storeIsReachable = storeIsReachable;
  }

  @Override
  public void start(ActorSystem system) {
    ((ActorSystemDependentAllocationStrategy) even).start(system);
  }

  @Override
  public Future<ActorRef> allocateShard(
      ActorRef requester, String shard, Map<ActorRef, IndexedSeq<String>> shards) {
    Map<ActorRef, IndexedSeq<String>> staying = withoutDraining(shards);
    return even.allocateShard(requester, shard, staying.isEmpty() ? shards : staying);
  }

  @Override
  public Future<Set<String>> rebalance(
      Map<ActorRef, IndexedSeq<String>> shards, Set<String> moving) {
    Map<ActorRef, IndexedSeq<String>> staying = withoutDraining(shards);
    Set<String> chosen = Set$.MODULE$.empty();
    // A hand-off needs the store and an answer from every node, and holds up calls until it ends.
    if (staying.isEmpty() || members.unreachable() > 0 || !storeIsReachable.getAsBoolean()) {
      return Future.successful(chosen);
    } else if (staying.size() == shards.size()) {
      return even.rebalance(shards, moving);
    }
    for (ActorRef region : CollectionConverters.asJava(shards.keySet())) {
      if (!staying.contains(region)) {
        for (String shard : CollectionConverters.asJava(shards.apply(region))) {
          if (chosen.size() + moving.size() < AT_ONCE && !moving.contains(shard)) {
            chosen = chosen.$plus(shard);
          }
        }
      }
    }
    return Future.successful(chosen);
  }

  private Map<ActorRef, IndexedSeq<String>> withoutDraining(
      Map<ActorRef, IndexedSeq<String>> shards) {
    return Map.from(shards.iterator().filter(entry -> !members.isOnDrainingNode(entry._1())));
  }
}
