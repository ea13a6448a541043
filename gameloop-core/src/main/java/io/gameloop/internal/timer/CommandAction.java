package io.gameloop.internal.timer;

/**
 * The action of a timer that delivers a command. Unlike other actions it is data, and can be saved.
 */
public abstract class CommandAction implements Runnable {
  private final Object command;

  protected CommandAction(Object command) {
    this.command = command;
  }

  public final Object command() {
    return command;
  }
}
