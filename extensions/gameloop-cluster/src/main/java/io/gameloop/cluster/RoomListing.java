package io.gameloop.cluster;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Optional;

/**
 * An open room, as the store knows it.
 *
 * @param id the room's id
 * @param node the {@code host:port} of the node that owns it, or empty while it is between two
 * @param lastCheckpoint when its checkpoint was written, by the database's clock, or empty if it
 *     has none yet
 */
public record RoomListing(String id, Optional<String> node, Optional<Instant> lastCheckpoint) {
  /**
   * Checks that no value is null.
   *
   * @param id the room's id
   * @param node the address of its node, if it has one
   * @param lastCheckpoint when it was last written, if it has been
   */
  public RoomListing {
    requireNonNull(id, "id");
    requireNonNull(node, "node");
    requireNonNull(lastCheckpoint, "lastCheckpoint");
  }
}
