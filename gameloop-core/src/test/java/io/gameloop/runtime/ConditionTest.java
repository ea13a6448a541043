package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameTickRate;
import io.gameloop.IGameTickable;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

final class ConditionTest extends LoopFixture {
  private static final String ALL_PHASES = "A.early A.fixed A.tick A.async A.late A.render";

  @GameSystem(states = GameState.PAUSE, subStates = "Boss")
  private final class Menu implements IGameTickable {
    @Override
    public void tick(float deltaTime) {
      journal.add("menu");
    }
  }

  private final EveryPhase element = new EveryPhase("A", journal);
  private boolean holds = true;

  @Test
  void elementOfThePauseTicksThereWithItsChannelsDeltaButTakesNoSteps() {
    Stopwatch menu = new Stopwatch();
    loop.register(menu).ui().states(PAUSE).add();
    loop.setTimeScale(0.5f);
    loop.setChannelTimeScale(UI, 4);
    play();
    frame(20);
    assertThat(menu.alpha).isNaN();
    assertThat(loop.explain(menu)).contains("runs only in PAUSE, and the game is in PLAY");

    loop.pauseAsync();
    frame(20);
    assertThat(menu.ticks).containsExactly(40);
    assertThat(menu.fixed).isEmpty();
    assertThat(menu.alpha).isNotNaN();
    assertThat(loop.explain(menu)).contains("is ticking", "fixedTick needs its channel to run");

    loop.pauseChannelAsync(UI);
    frame(20);
    assertThat(menu.ticks).hasSize(1);
  }

  @Test
  void elementOfPlayIsHiddenInAPauseButHearsListenersAndSteppedFrames() {
    loop.register(element).states(PLAY).add();
    loop.setChannelTickWhenPaused(DEFAULT, true);
    play();
    loop.pauseAsync();
    frame();
    heard("A.pause");

    loop.stepPaused(1);
    heard(ALL_PHASES);
  }

  @Test
  void annotationsConditionsApplyUnlessCodeReplacesThem() {
    Menu annotated = new Menu();
    loop.add(annotated);
    reach(PAUSE);
    frame();
    heardNothing();
    assertThat(loop.explain(annotated)).contains("sub-state \"Boss\", and the sub-state is \"\"");
    loop.setSubState("Boss");
    frame();
    heard("menu");

    loop.remove(annotated);
    loop.register(new Menu()).states().subStates("Shop", "Boss").when(() -> true).add();
    frame();
    heardNothing();
    loop.resumeAsync();
    frame();
    heard("menu");
    assertThat(loop.snapshot().elements().get(0).conditions())
        .hasSize(2)
        .startsWith("sub-states \"Shop\" or \"Boss\"");
  }

  @Test
  void conditionsAreTestedOnceAfterTheQueueSoAnElementIsInAllPhasesOrNone() {
    int[] tests = {0};
    loop.register((IGameEarlyTickable) delta -> holds = !holds).high().add();
    loop.register(element).when(() -> ++tests[0] > 0).when(() -> holds).add();
    play();

    frame();
    heard(ALL_PHASES);
    frame();
    heardNothing();
    assertThat(loop.explain(element)).contains("its when condition", "was false");
    loop.execute(() -> holds = false);
    frame();
    heardNothing();
    assertThat(tests[0]).isEqualTo(3);
  }

  @Test
  void missedTimeIsNotAddedToALaterDelta() {
    class Thinned extends Stopwatch implements IGameTickRate {
      @Override
      public Duration getTickInterval() {
        return ofMillis(20);
      }
    }
    Thinned thinned = new Thinned();
    loop.register(thinned).when(() -> holds).add();
    play();
    frame();
    holds = false;
    advance(5);
    holds = true;
    frame();

    assertThat(thinned.ticks).containsExactly(20);
  }

  @Test
  void newcomerIsTestedAsItJoinsButNotBeforeItsInit() {
    play();
    CompletableFuture<Void> init = work();
    loop.openScope("own")
        .register(actor("slow").slow("init", init))
        .when(() -> init.isDone() || fail())
        .add();
    loop.add(
        (IGameEarlyTickable)
            delta -> {
              if (loop.getFrameIndex() == 1) {
                loop.register(actor("yes")).when(() -> true).add();
                loop.register(actor("no")).when(() -> false).add();
              } else {
                init.complete(null);
              }
            });

    frame();
    heard("slow.init yes.init no.init yes.start no.start yes.tick");
    frame();
    heard("slow.start slow.tick yes.tick");
  }

  private boolean fail() {
    throw boom;
  }

  @Test
  void pauseInMidFrameEndsTheTicksOfThoseThatDoNotNameIt() {
    loop.register((IGameEarlyTickable) delta -> loop.pauseAsync()).add();
    loop.register(element).states(PLAY).add();
    loop.register((IGameTickable) delta -> journal.add("both")).states(PLAY, PAUSE).add();
    loop.register((IGameTickable) delta -> journal.add("menu")).states(PAUSE).add();
    play();

    frame();
    heard("A.early A.pause both A.render");
    frame();
    heard("both menu");
  }

  @Test
  void elementOfPlayDoesNotTickWhileASlowPauseIsUnderWay() {
    loop.register(element.slow("pause", work())).states(PLAY).add();
    play();
    loop.pauseAsync();

    frame();

    heard("A.pause A.render");
    assertThat(loop.explain(element)).contains("not ticking", "pauseFor(MANUAL) is waiting");
  }

  @Test
  void resumeInTheQueueReachesAnElementOfPlayInTheSameFrameAsItsChannel() {
    loop.register(actor("A")).states(PLAY).add();
    loop.add(actor("B"));
    reach(PAUSE);
    loop.execute(loop::resumeAsync);

    advance(2);

    heard("A.resume B.resume A.tick B.tick");
  }

  @Test
  void conditionThatThrowsIsReportedAndCountsAsFalse() {
    loop.register(element).when(this::fail).add();
    play();

    frame();

    heardNothing();
    reportedBoom("when");
  }

  @Test
  void inAFixedChannelFixedTicksConditionsAreTestedInEachStep() {
    loop.setChannelFixed(GAMEPLAY, true);
    loop.register((IGameFixedTickable) delta -> journal.add("s" + loop.getFixedStepIndex()))
        .gameplay()
        .when(() -> loop.getFixedStepIndex() % 2 == 0)
        .add();
    play();

    frame(50);

    heard("s2 s4");
  }

  @Test
  void elementOfThePauseGetsEachFramesOwnScaledDelta() {
    Stopwatch menu = new Stopwatch();
    loop.register(menu).states(PAUSE).add();
    loop.setTimeScale(0.5f);
    reach(PAUSE);
    frame(8);
    frame(14);
    assertThat(menu.ticks).containsExactly(4, 7);
  }

  @Test
  void conditionIsTestedOnlyInAFrameThatCouldCallItsElement() {
    loop.register((IGameTickable) delta -> {}).when(telling("ticks")).add();
    loop.register((IGameFixedTickable) delta -> {}).when(telling("steps")).add();
    loop.register((IGameRenderable) alpha -> {}).when(telling("renders")).add();
    loop.register((IGameDestroyListener) () -> {}).when(telling("listens")).add();
    play();
    frame();
    heard("ticks steps renders");
    loop.pauseAsync();
    frame();
    heard("renders");
  }

  @Test
  void conditionsFollowARuleThatHasJustBeenAdded() {
    loop.register(new Stopwatch()).when(telling("second")).add();
    play();
    frame();
    forget();
    loop.register((IGameTickable) delta -> {})
        .low()
        .before(Stopwatch.class)
        .when(telling("first"))
        .add();
    frame();
    heard("first second");
  }

  @Test
  void conditionOfAnElementThatLeavesAtOnceIsNotTested() {
    play();
    loop.hook(
        GamePhase.EARLY,
        "flicker",
        () -> loop.remove(loop.register(new Stopwatch()).when(telling("tested")).add()));
    frame();
    heardNothing();
  }

  @Test
  void underThrowOnErrorsAConditionThatThrowsEndsTheFrame() {
    configure(config -> config.withThrowOnErrors(true));
    BooleanSupplier broken =
        () -> {
          throw boom;
        };
    loop.register(new Stopwatch()).when(broken).add();
    loop.register(new Stopwatch()).when(telling("later")).add();
    play();
    assertThatThrownBy(this::frame).isSameAs(boom);
    heardNothing();
    reportedBoom("when");
  }
}
