package io.gameloop.examples.balls.play;

import io.gameloop.debugger.GameDebugger;
import io.gameloop.examples.balls.wiring.Settings;
import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.save.GameReplay;
import io.gameloop.save.SaveException;
import io.gameloop.swing.SwingAdapter;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.io.IOException;

/** Opens the game as the system properties ask, which {@link Options} reads. */
public final class Play {
  // Steps are cheap here, so catch up on all of the 250 ms that the adapter allows a frame.
  private static final GameLoopConfig CONFIG =
      GameLoopConfig.defaults()
          .withName("falling-balls")
          .withAutoStart(false)
          .withMaxFixedStepsPerFrame(15);

  private Play() {}

  public static void main(String[] args) {
    Options options;
    GameReplay replay;
    try {
      options = Options.fromSystemProperties();
      replay = options.replay() == null ? null : GameReplay.read(options.replay());
    } catch (IllegalArgumentException | IOException | SaveException e) {
      System.err.println(Message.reason(e));
      System.exit(2);
      return;
    }
    if (!hasDisplay()) {
      System.out.println(
          "There is no display to open a window on. To watch a scripted round instead, run: mvn -q -Pdemo");
      return;
    }
    try (WiredGame wired =
        replay == null ? open(options, System.nanoTime()) : openReplay(options.wiring(), replay)) {
      if (Boolean.getBoolean("debugger")) {
        wired.loop().setSystemTiming(true);
        System.out.println("Debugger: " + GameDebugger.open(wired.loop()).address());
      }
      wired.loop().whenDestroyed().join();
    }
  }

  /** Shows the title screen. Closing the window closes the loop. */
  static WiredGame open(Options options, long seed) {
    WiredGame wired = options.wiring().open(new Settings(CONFIG, SwingAdapter.hz(60), seed));
    EventQueue.invokeLater(() -> GameWindow.open(wired, options));
    return wired;
  }

  /** Shows a recording. It supplies the frames and the random numbers' state. */
  static WiredGame openReplay(Wiring wiring, GameReplay replay) {
    WiredGame wired = wiring.open(new Settings(CONFIG, IUpdateAdapter.MANUAL, 0));
    EventQueue.invokeLater(() -> GameWindow.openReplay(wired, wiring, replay));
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
