package io.gameloop.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.Application;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppStateManager;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** A real application on the headless context. Holds the jMonkeyEngine sample of docs/hosts.md. */
class JMonkeyEngineTest {
  private final GameLoop loop = new GameLoop();

  private void attachTo(Application app) {
    app.getStateManager()
        .attach(
            new AbstractAppState() {
              @Override
              public void initialize(AppStateManager states, Application app) {
                super.initialize(states, app);
                loop.startAsync();
              }

              @Override
              public void update(float tpf) {
                loop.frame(Math.round(Math.min(tpf, 0.25) * 1e9));
              }

              @Override
              public void cleanup() {
                super.cleanup();
                loop.close();
              }
            });
  }

  @Test
  void systemsGetTheEnginesTimeOnItsThreadUntilItStops() throws Exception {
    Recorder recorder = new Recorder();
    Game game = new Game();
    loop.add(recorder);
    attachTo(game);

    game.start(JmeContext.Type.Headless);
    recorder.tickedThreeTimes.get();
    game.stop();
    loop.whenDestroyed().get();

    assertThat(recorder.heard).containsExactly("start", "stop", "destroy");
    assertThat(recorder.threads).containsExactly(game.thread);
    assertThat(recorder.deltas)
        .usingElementComparator((a, b) -> Math.abs(a - b) < 1e-6 ? 0 : Float.compare(a, b))
        .isEqualTo(game.deltas);
  }

  private static final class Game extends SimpleApplication {
    final List<Float> deltas = new CopyOnWriteArrayList<>();
    volatile String thread;

    Game() {
      AppSettings silent = new AppSettings(true);
      silent.setAudioRenderer(null);
      setSettings(silent);
    }

    @Override
    public void simpleInitApp() {
      thread = Thread.currentThread().getName();
    }

    @Override
    public void simpleUpdate(float tpf) {
      deltas.add(Math.min(tpf, 0.25f));
    }
  }
}
