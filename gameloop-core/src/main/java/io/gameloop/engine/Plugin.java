package io.gameloop.engine;

import io.gameloop.GameLoopException;

/** A plugin, with the name that it gave when it was added. */
record Plugin(String name, IGamePlugin hooks) {
  GameLoopException failedIn(String hook, Throwable cause) {
    return new GameLoopException("The plugin " + this + " failed in " + hook + ": " + cause, cause);
  }

  @Override
  public String toString() {
    String version = hooks.version();
    return "\"" + name + "\"" + (version == null || version.isEmpty() ? "" : " " + version);
  }
}
