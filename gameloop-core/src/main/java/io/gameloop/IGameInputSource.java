package io.gameloop;

/**
 * Marks an element that polls a device in its ticks, and acts on the game only through {@link
 * IGameLoop#send} and {@link IGameEvents#publish}. A recording holds what it sends and publishes as
 * input from outside, and a replay does not tick it.
 */
public interface IGameInputSource extends IGameElement {}
