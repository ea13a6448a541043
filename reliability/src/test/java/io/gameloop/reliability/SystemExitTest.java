package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameStoppedListener;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.runtime.GameLoop;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SystemExitTest {
  @ParameterizedTest
  @EnumSource
  void hookClosesTheLoopWithoutWaitingForATimeout(ExitSite site) throws Exception {
    try (ChildJvm jvm = new ChildJvm(ExitSite.class, HookedGame.ENDLESS_PATIENCE, site)) {
      assertThat(jvm.exitCode()).as(jvm.err()).isEqualTo(ExitSite.STATUS);
      assertThat(jvm.out()).as(jvm.err()).contains("state: DESTROYED");
      assertThat(HookedGame.heardIn(jvm.out())).isEqualTo(expected(site));
    }
  }

  @Test
  void hookFromTheManualRunsStopListeners() throws Exception {
    try (ChildJvm jvm = new ChildJvm(Sample.class, List.of())) {
      assertThat(jvm.exitCode()).isZero();
      assertThat(jvm.out()).contains("saved");
    }
  }

  static final class Sample {
    public static void main(String[] args) {
      GameLoop loop = new GameLoop();
      Runtime.getRuntime().addShutdownHook(new Thread(loop::close));
      loop.add((IGameStoppedListener) stop -> System.out.println("saved"));
      loop.setUpdateAdapter(FixedRateAdapter.hz(60));
      loop.startAsync().join();
      System.exit(0);
    }
  }

  private static List<String> expected(ExitSite site) {
    String played = "init start stop destroy";
    return switch (site) {
      case INIT_LISTENER -> List.of("init destroy", "init destroy", "destroy");
      case START_LISTENER, START_LISTENER_WITH_NO_ADAPTER, ERROR_LISTENER_AFTER_A_START ->
          List.of(played, played, "init destroy");
      case PAUSE_LISTENER -> Collections.nCopies(3, "init start pause stop destroy");
      default -> Collections.nCopies(3, played);
    };
  }
}
