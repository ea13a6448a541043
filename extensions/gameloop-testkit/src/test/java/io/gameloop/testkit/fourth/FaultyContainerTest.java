package io.gameloop.testkit.fourth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.gameloop.GameScope;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.testkit.contract.Blueprint;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.platform.testkit.engine.EngineTestKit;

/** Shows that the contract fails a container that breaks its rules. */
class FaultyContainerTest {
  @Test
  void eachFaultFailsItsRule() {
    assertThat(
            EngineTestKit.engine("junit-jupiter")
                .configurationParameter("junit.jupiter.conditions.deactivate", "*DisabledCondition")
                .selectors(selectClass(Faulty.class))
                .execute()
                .testEvents()
                .failed()
                .map(event -> event.getTestDescriptor().getDisplayName()))
        .containsExactlyInAnyOrder(
            "destroysItsObjectsOnlyAfterEverySystemHeardDestroy()",
            "aSceneThatIsALevelIsDisabledWhenCoveredAndClosedWhenPopped()",
            "aLoadingScreenRunsUntilTheLevelHasStarted()",
            "aLoadingScreenExitsIfTheLevelFailsToStart()",
            "anOpaqueSceneHidesTheScenesBelowUntilItIsRemoved()",
            "anOverlayIsRenderedLastWhateverItsPriority()",
            "eachRoomOwnsALoopWithItsOwnSystemsAndNoneOfTheLobbys()");
  }

  @Disabled("run by FaultyContainerTest")
  static class Faulty extends TinyContainerTest {
    @Override
    protected void close(TinyContainer container) {
      container.close(); // Too early.
      super.close(container);
    }

    @Override
    protected TinyContainer level(TinyContainer parent, GameScope within, Blueprint blueprint) {
      return super.level(parent, null, blueprint);
    }

    @Override
    protected TinyContainer room(TinyContainer lobby, RoomSetup setup, Blueprint blueprint) {
      GameLoopConfig renamed = setup.config().withName("room");
      return super.room(lobby, new RoomSetup(setup.id(), renamed, setup.adapter()), blueprint);
    }
  }
}
