package io.gameloop.examples.balls.play;

import static io.gameloop.GameLoopChannels.UI;

import io.gameloop.GameLoopException;
import io.gameloop.GamePhase;
import io.gameloop.runtime.GameLoop;
import io.gameloop.save.Divergence;
import io.gameloop.save.GameReplay;
import io.gameloop.save.GameSaves;
import java.util.Optional;
import javax.swing.Timer;

/** Runs a recording's frames on the event thread, at the speed at which they were played. */
final class ReplayDriver {
  private static final long USUAL_FRAME_NANOS = 1_000_000_000 / 60;
  private static final long LONGEST_FRAME_NANOS = 250_000_000;
  private static final int FOR_GOOD = Integer.MAX_VALUE;

  private final GameLoop loop;
  private final GameReplay replay;
  private final GameView view;
  private final Timer timer = new Timer(2, null);
  private long dueNanos = System.nanoTime();
  private long framesShown;

  ReplayDriver(GameLoop loop, GameReplay replay, GameView view) {
    this.loop = loop;
    this.replay = replay;
    this.view = view;
  }

  void start() {
    view.say("This is a replay, so the keys are off.", 5);
    loop.hook(GamePhase.RENDER, "count", () -> framesShown++);
    loop.whenDestroyed().whenComplete((done, failure) -> timer.stop());
    timer.addActionListener(event -> playIfDue());
    timer.start();
  }

  private void playIfDue() {
    long now = System.nanoTime();
    if (now - dueNanos < 0) {
      return;
    }
    long before = loop.getChannelTimeNanos(UI);
    try {
      Optional<Divergence> divergence = replay.playTo(GameSaves.of(loop), loop.getFrameIndex() + 1);
      if (divergence.isPresent()) {
        timer.stop();
        view.complain("The replay went another way. " + divergence.get());
      } else if (framesShown >= replay.frames()) {
        timer.stop();
        view.say("The replay is over, and matched the recording.", FOR_GOOD);
      }
    } catch (GameLoopException e) {
      timer.stop();
      view.complain("The replay cannot go on. " + e.getMessage());
    }
    // The HUD's clock gives the frame's length, except between rounds and across a load.
    long length = loop.getChannelTimeNanos(UI) - before;
    dueNanos =
        Math.max(dueNanos, now - LONGEST_FRAME_NANOS)
            + (length > 0 && length <= LONGEST_FRAME_NANOS ? length : USUAL_FRAME_NANOS);
  }
}
