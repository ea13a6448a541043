package io.gameloop.inject;

import io.gameloop.GameLoopException;
import io.gameloop.internal.error.Text;

/** A room was refused, because {@link GameRooms} holds its maximum. Nothing was built for it. */
public final class RoomLimitException extends GameLoopException {
  private static final long serialVersionUID = 1L;

  /** The maximum that was reached. */
  private final int maxRooms;

  RoomLimitException(String id, int maxRooms) {
    super(
        "The room %s cannot open: the maximum of %d is reached. Close a room, or raise maxRooms."
            .formatted(Text.quote(id), maxRooms));
    this.maxRooms = maxRooms;
  }

  /** {@return the maximum that was reached} */
  public int getMaxRooms() {
    return maxRooms;
  }
}
