package io.gameloop;

import java.util.Objects;

/**
 * A {@linkplain IGameLoop#send command} that the loop handles itself, by {@linkplain
 * IGameRegistry#add(IGameElement) adding} an element.
 *
 * @param updateable the element to add
 */
public record RegisterUpdateable(IUpdateable updateable) {
  /**
   * Creates the command.
   *
   * @param updateable the element to add
   */
  public RegisterUpdateable {
    Objects.requireNonNull(updateable, "updateable");
  }
}
