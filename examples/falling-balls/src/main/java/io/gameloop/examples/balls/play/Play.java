package io.gameloop.examples.balls.play;

import io.gameloop.debugger.GameDebugger;
import io.gameloop.examples.balls.wiring.Settings;
import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.swing.SwingAdapter;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;

/** Opens the game under the wiring that the system property {@code container} names. */
public final class Play {
  private Play() {}

  public static void main(String[] args) {
    Wiring wiring;
    try {
      wiring = Wiring.named(System.getProperty("container", "guice"));
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
      return;
    }
    if (!hasDisplay()) {
      System.out.println(
          "There is no display to open a window on. To watch a scripted round instead, run: mvn -q -Pdemo");
      return;
    }
    try (WiredGame wired = open(wiring, System.nanoTime())) {
      if (Boolean.getBoolean("debugger")) {
        wired.loop().setSystemTiming(true);
        System.out.println("Debugger: " + GameDebugger.open(wired.loop()).address());
      }
      wired.loop().whenDestroyed().join();
    }
  }

  /** Shows the title screen. Closing the window closes the loop. */
  static WiredGame open(Wiring wiring, long seed) {
    // Steps are cheap here, so catch up on all of the 250 ms that the adapter allows a frame.
    GameLoopConfig config =
        GameLoopConfig.defaults()
            .withName("falling-balls")
            .withAutoStart(false)
            .withMaxFixedStepsPerFrame(15);
    WiredGame wired = wiring.open(new Settings(config, SwingAdapter.hz(60), seed));
    EventQueue.invokeLater(() -> GameWindow.open(wired, wiring));
    return wired;
  }

  static boolean hasDisplay() {
    try {
      return GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (HeadlessException | AWTError | UnsatisfiedLinkError e) {
      // No DISPLAY, one that does not answer, or a JDK without its window libraries.
      return false;
    }
  }
}
