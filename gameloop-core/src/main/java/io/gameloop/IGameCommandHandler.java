package io.gameloop;

/**
 * An element that receives the commands of one type that are {@linkplain IGameLoop#send sent} to
 * its loop.
 *
 * @param <C> the type of command
 */
public interface IGameCommandHandler<C> extends IGameElement {
  /**
   * Returns the type of command to receive. Commands of its subtypes are received too. This method
   * is called once, on the thread that adds the element.
   *
   * @return a class or an interface
   */
  Class<C> getCommandType();

  /**
   * Handles one command. It is called on the loop thread, whatever the game's state, while this
   * handler is enabled and has {@linkplain IGameRegistry caught up}. Commands arrive in the order
   * in which they were sent, and each goes to its handlers in element order.
   *
   * @param command the object that was sent
   */
  void handle(C command);
}
