package io.gameloop.examples.balls.play;

import io.gameloop.GameState;
import io.gameloop.runtime.GameLoop;
import io.gameloop.save.GameRecorder;
import io.gameloop.save.GameSaves;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Records from the first round's start. A recording that begins in a started game opens with a
 * save, which is how a replay gets the same random numbers.
 */
final class Recording {
  private static final int FRAMES_PER_CHECK = 60;

  private boolean begun;
  private @Nullable GameRecorder recorder;

  void beginWithFirstRound(GameLoop loop, GameView view, Path file) {
    loop.onStateChanged(
        state -> {
          if (state == GameState.PLAY && !begun) {
            begun = true;
            try {
              recorder = GameRecorder.start(GameSaves.of(loop), file, FRAMES_PER_CHECK);
              view.say("Recording to " + file, 2);
            } catch (IOException e) {
              view.complain("Not recording. " + Message.reason(e));
            }
          }
        });
  }

  /** Completes the file, if there is one. */
  void end() {
    if (recorder != null) {
      recorder.close();
    }
  }
}
