package io.gameloop.inject;

import io.gameloop.GameLoopException;
import io.gameloop.internal.error.Text;

/**
 * Thrown when {@link GameRooms} refuses a room because it holds its maximum. Nothing has been built
 * for the room.
 */
public final class RoomLimitException extends GameLoopException {
  private static final long serialVersionUID = 1L;

  /** The maximum that was reached. */
  private final int maxRooms;

  RoomLimitException(String id, int maxRooms) {
    super(
        "The room "
            + Text.quote(id)
            + " cannot open: the maximum of "
            + maxRooms
            + " is reached. Close a room, or raise maxRooms.");
    this.maxRooms = maxRooms;
  }

  /** {@return the maximum that was reached} */
  public int getMaxRooms() {
    return maxRooms;
  }
}
