package io.gameloop.engine;

import io.gameloop.IGameLoop;
import io.gameloop.Transition;
import java.util.List;

/**
 * A part of a game that is set up before the game starts, after the plugins it depends on.
 *
 * <p>Every plugin's {@link #install} runs, then every {@link #registerSystems}, then the game's
 * start, then every {@link #onStart}. All hooks run on the loop thread. If one of these three
 * fails, it is reported, the start fails and the game is destroyed.
 */
public interface IGamePlugin {
  /**
   * Returns the name by which others depend on this plugin. It is read once.
   *
   * @return a name that is not blank, and that no other plugin of the game has
   */
  String name();

  /**
   * Returns the version, which error messages show beside the name.
   *
   * @return any text; empty by default
   */
  default String version() {
    return "";
  }

  /**
   * Returns the plugins whose hooks must run before this one's. It is read once, at the start.
   *
   * @return their names; none by default
   */
  default List<String> dependencies() {
    return List.of();
  }

  /**
   * Returns the plugins whose hooks must run before this one's if they are present. Unlike with
   * {@link #dependencies}, one that is missing is no error. It is read once, at the start.
   *
   * @return their names; none by default
   */
  default List<String> optionalDependencies() {
    return List.of();
  }

  /**
   * Sets the plugin up, such as by registering services.
   *
   * @param context holds the services of the plugins installed so far
   * @param transition takes slow work, which the next plugin waits for while frames go on (so not
   *     the start's own future); its scope lasts as long as the plugin
   */
  default void install(EngineContext context, Transition transition) {}

  /**
   * Adds the plugin's systems, once every plugin is installed. What is added to the loop outlives a
   * level, so a level's plugin adds its systems to the scope that {@link #install} was given.
   *
   * @param loop the game's loop
   */
  default void registerSystems(IGameLoop loop) {}

  /**
   * Runs once the game has started or, without {@code autoStart}, has been initialized.
   *
   * @param context holds every plugin's services
   */
  default void onStart(EngineContext context) {}

  /**
   * Runs after every system has heard destroy, in reverse order of installation. It runs if {@link
   * #install} was called, even if that failed or never finished. A failure is reported, and the
   * other plugins are still destroyed.
   *
   * @param context still holds every plugin's services
   */
  default void onDestroy(EngineContext context) {}
}
