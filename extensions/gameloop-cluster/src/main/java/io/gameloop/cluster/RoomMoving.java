package io.gameloop.cluster;

/**
 * Published in a room just before it is saved and stopped in order to move. What a listener changes
 * is still saved. The room's stop listeners run afterwards, and can use this event to tell a move
 * from the end of the game. Its closing listeners do not run.
 */
public record RoomMoving() {}
