package io.gameloop.cluster;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;

/** Judges a node's health, in terms that suit both Boot 3 and Boot 4. */
final class ClusterHealth {
  static final String KEY = "roomcluster";
  static final String BEAN = "roomClusterHealthIndicator";

  private static final int ROOMS_NAMED = 10;

  private ClusterHealth() {}

  /** The function makes Boot's health from a status code and the details. */
  static <H> H evaluate(RoomCluster cluster, BiFunction<String, Map<String, Object>, H> health) {
    NodeStatus node = cluster.status();
    Map<String, Object> details = new LinkedHashMap<>();
    details.put("node", node.address());
    details.put("members", node.members());
    details.put("unreachableMembers", node.unreachableMembers());
    details.put("rooms", node.rooms());
    details.put("store", node.storeReachable() ? "reachable" : "away");
    details.put("oldestCheckpointAge", node.oldestCheckpointAge().toString());
    details.put("brokenRooms", node.brokenRooms().stream().limit(ROOMS_NAMED).toList());
    String status =
        switch (node.phase()) {
          case UP -> node.storeReachable() ? "UP" : "DOWN";
          case DRAINING, LEFT -> "OUT_OF_SERVICE";
          case EVICTED -> "DOWN";
        };
    return health.apply(status, details);
  }
}
