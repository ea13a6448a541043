package io.gameloop.benchmarks.frames;

import com.jme3.app.LegacyApplication;
import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppStateManager;
import io.gameloop.benchmarks.run.Loops;
import java.util.List;

/** jMonkeyEngine's {@code AppStateManager}. */
final class JmeEngine extends SystemsEngine<JmeEngine.Base> {
  abstract static class Base extends AbstractAppState implements Totalled {
    long total;

    @Override
    public long total() {
      return total;
    }
  }

  private final AppStateManager states = new AppStateManager(new LegacyApplication());

  JmeEngine(Lineup lineup) {
    super(lineup.build(JmeSystems::newTrivial, JmeSystems::newBusy));
    @SuppressWarnings("unchecked")
    List<Base> list = (List<Base>) Fields.read(states, "states");
    list.addAll(systems);
  }

  @Override
  public void frame() {
    states.update(Loops.FRAME_SECONDS);
  }
}
