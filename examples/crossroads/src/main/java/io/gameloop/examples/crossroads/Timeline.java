package io.gameloop.examples.crossroads;

import io.gameloop.IGameLoop;
import java.util.Locale;
import java.util.function.Consumer;

/** Stands in for a screen: it prints what happens, and when. */
record Timeline(IGameLoop loop, Consumer<String> out) {
  void say(String event) {
    double seconds = loop.getFrameIndex() / (double) Crossroads.FRAMES_PER_SECOND;
    out.accept(String.format(Locale.ROOT, "%4.1f s  %s", seconds, event));
  }
}
