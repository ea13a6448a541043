package io.gameloop.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.gameloop.cluster.Message.ToRoom;
import java.util.Base64;
import java.util.zip.CRC32;
import org.apache.pekko.cluster.sharding.ShardRegion;
import org.jspecify.annotations.Nullable;

/**
 * Checks room ids, and maps them to Pekko's shards and entities. All nodes must agree on the
 * mapping, so it is part of the wire format.
 */
final class RoomIds implements ShardRegion.MessageExtractor {
  static final int MAX_LENGTH = 256;

  /** More would spread rooms more evenly, but after a crash each is placed in a turn of its own. */
  private static final int SHARDS = 256;

  static String check(String id) {
    if (checkText(id, "id").isBlank()) {
      throw new IllegalArgumentException("id must not be blank, but was " + Text.quote(id));
    }
    return id;
  }

  /** Refuses what PostgreSQL or UTF-8 could not hold. */
  static String checkText(String text, String name) {
    if (requireNonNull(text, name).length() > MAX_LENGTH) {
      throw new IllegalArgumentException(
          name + " may have " + MAX_LENGTH + " characters, but has " + text.length());
    }
    if (text.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE)) {
      throw new IllegalArgumentException(
          name + " must have no NUL and no lone surrogate, but was " + Text.quote(text));
    }
    return text;
  }

  static String ofEntity(String entityName) {
    return new String(Base64.getUrlDecoder().decode(entityName), UTF_8);
  }

  /** An entity's id becomes part of an actor's path, where {@code ..} would have a meaning. */
  @Override
  public @Nullable String entityId(Object message) {
    return message instanceof ToRoom toRoom
        ? Base64.getUrlEncoder().withoutPadding().encodeToString(toRoom.room().getBytes(UTF_8))
        : null;
  }

  @Override
  public Object entityMessage(Object message) {
    return message;
  }

  @Override
  public @Nullable String shardId(Object message) {
    if (!(message instanceof ToRoom toRoom)) {
      return null;
    }
    CRC32 hash = new CRC32();
    hash.update(toRoom.room().getBytes(UTF_8));
    return Long.toString(hash.getValue() % SHARDS);
  }
}
