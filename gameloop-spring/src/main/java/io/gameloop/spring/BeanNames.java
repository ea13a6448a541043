package io.gameloop.spring;

/**
 * The names of this library's beans. They are the same in every context, so that a child's bean
 * hides its parent's instead of making injection ambiguous.
 */
final class BeanNames {
  static final String LOOP = "gameLoop";
  static final String SCOPE = "gameScope";
  static final String EVENTS = "gameLevelEvents";
  static final String SCENES = "gameSceneManager";
  static final String STARTER = "gameLoopStarter";
  static final String LIFECYCLE = "gameLoopLifecycle";
  static final String CHANNEL_SETTINGS = "gameLoopChannelSettings";
  static final String CHILD_GAMES = "gameLoopChildGames";
  static final String CLOSING = "gameLoopClosing";
  static final String ROOM_SETUP = "gameRoomSetup";
  static final String ENCLOSURE = "gameScopeEnclosure";

  private BeanNames() {}
}
