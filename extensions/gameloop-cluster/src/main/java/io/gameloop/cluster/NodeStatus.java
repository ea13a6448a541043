package io.gameloop.cluster;

import java.time.Duration;
import java.util.List;

/**
 * What health and metrics say of one node.
 *
 * @param rooms those that run on it
 * @param brokenRooms the ids of those that it owns but cannot restore
 * @param moves how many rooms it has restored
 */
record NodeStatus(
    String address,
    Phase phase,
    int members,
    int unreachableMembers,
    boolean storeReachable,
    int rooms,
    List<String> brokenRooms,
    Duration oldestCheckpointAge,
    long moves,
    long refusedWrites) {

  enum Phase {
    UP,
    DRAINING,
    LEFT,
    EVICTED
  }
}
