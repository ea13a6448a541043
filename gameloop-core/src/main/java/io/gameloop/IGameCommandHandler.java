package io.gameloop;

/**
 * An element that receives the commands of one type that are {@linkplain IGameLoop#send sent} to
 * its loop.
 *
 * @param <C> the type of command
 */
public interface IGameCommandHandler<C> extends IGameElement {
  /**
   * Returns the type of command to receive, subtypes included. Read once, on the thread that adds
   * the element.
   *
   * @return a class or an interface
   */
  Class<C> getCommandType();

  /**
   * Called on the loop thread, whatever the game's state, while this handler is enabled and has
   * caught up. Commands come in the order sent, and each goes to its handlers in element order.
   *
   * @param command the object that was sent
   */
  void handle(C command);
}
