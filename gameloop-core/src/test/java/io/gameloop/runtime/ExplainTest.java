package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.IGameAsyncTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameTickRate;
import io.gameloop.IGameTickable;
import io.gameloop.PauseReason;
import io.gameloop.inject.GameLoopStarter;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junitpioneer.jupiter.SetSystemProperty;

class ExplainTest extends LoopFixture {
  private static final String ACTOR = Actor.class.getName();

  private final Actor actor = actor("a");
  private long now;

  private void tickOnce() {
    play();
    frame();
  }

  @Test
  void tickingElementIsSaidToTick() {
    loop.add(actor, "Gameplay");
    tickOnce();
    assertThat(loop.explain(actor)).isEqualTo(ACTOR + " is ticking in channel \"Gameplay\".");
  }

  @Test
  void strangerIsNotRegistered() {
    assertThat(loop.explain(actor))
        .isEqualTo(ACTOR + " is not ticking, because it is not registered.");
    loop.drain();
    other.run(() -> loop.add(actor));
    assertThat(loop.explain(actor)).contains("not registered", "from another thread");
    loop.close();
    assertThat(loop.explain(actor)).contains("not registered, and the loop is destroyed");
  }

  @Test
  void missingTickInterfaceIsNamed() {
    Listener listener = listener("l");
    IGameRenderable drawn = alpha -> {};
    loop.add(listener);
    loop.add(drawn);
    tickOnce();
    assertThat(loop.explain(listener)).contains("implements no tick interface, such as");
    assertThat(loop.explain(drawn)).contains("no tick interface, and is only rendered");
  }

  @Test
  void everyCauseThatHoldsIsGiven() {
    GameScope level = loop.openScope("level");
    level.openScope("room").add(actor, "Gameplay").setEnabled(false);
    play();
    level.setEnabled(false);
    loop.pauseFor(PauseReason.MENU);
    loop.pauseFor(PauseReason.DIALOG);
    loop.pauseChannelAsync("Gameplay");
    assertThat(loop.explain(actor))
        .isEqualTo(
            ACTOR
                + " is not ticking, because no frames have been supplied (the loop has no adapter:"
                + " set one, or call frame); the game is paused for "
                + (PauseReason.MENU.name() + ", " + PauseReason.DIALOG.name())
                + "; its channel \"Gameplay\" is paused; the element is disabled; and its scope"
                + " \"level\" is disabled.");
  }

  @Test
  void gameThatIsNotStartedIsNamed() {
    loop.add(actor);
    frame();
    assertThat(loop.explain(actor)).contains("the game is not started", "its init is not done");
    play();
    loop.stopAsync();
    assertThat(loop.explain(actor)).endsWith("because the game is stopped, and not started again.");
  }

  @Test
  void pauseIsNoCauseInAChannelThatTicksWhenPaused() {
    loop.add(actor, "UI");
    loop.setChannelTickWhenPaused("UI", true);
    tickOnce();
    loop.pauseAsync();
    assertThat(loop.explain(actor)).endsWith("is ticking in channel \"UI\".");
  }

  @Test
  void framesThatHaveDriedUpAreNamed() {
    configure(config -> config.withTimeProvider(() -> now));
    HandAdapter adapter = new HandAdapter();
    adapter.hostThread = Thread.currentThread();
    loop.add(actor);
    play();
    loop.setUpdateAdapter(adapter);
    assertThat(loop.explain(actor)).endsWith("no frames have been supplied by its adapter.");
    adapter.frame();
    now += ofSeconds(5).toNanos();
    assertThat(loop.explain(actor)).contains("is ticking");
    now += ofSeconds(2).toNanos();
    assertThat(loop.explain(actor)).contains("no frames have been supplied for 7 s by its adapter");
  }

  @Test
  void listenerThatHoldsUpATransitionIsNamedOnce() {
    loop.add(listener("slow").slow("init", work()));
    loop.add(actor);
    loop.startAsync();
    frame();
    assertThat(loop.explain(actor))
        .containsOnlyOnce("startAsync() is waiting on " + Listener.class.getName() + ".onInit");
  }

  @Test
  void listenerThatHoldsUpAStopIsNamed() {
    loop.add(actor.slow("stop", work()));
    tickOnce();
    loop.stopAsync();
    assertThat(loop.explain(actor))
        .endsWith("because stopAsync() is waiting on " + ACTOR + ".onStopGame.");
  }

  @Test
  void levelThatIsNotStartedIsNamedAndHearsNothing() {
    tickOnce();
    GameLoopStarter.openLevelScope(loop, "cave").add(actor);
    frame();
    heardNothing();
    assertThat(loop.explain(actor)).contains("\"cave\" belongs to a level whose starter is not");
  }

  @Test
  void listenerThatHoldsUpAChannelsResumeIsNamed() {
    loop.add(actor.slow("resume", work()));
    tickOnce();
    loop.pauseChannelAsync("Default");
    loop.resumeChannelAsync("Default");
    assertThat(loop.explain(actor)).contains("is paused", "waiting on " + ACTOR + ".onResumeGame");
  }

  @Test
  void listenerThatHoldsUpACatchUpIsNamed() {
    tickOnce();
    loop.add(listener("slow").slow("start", work()));
    loop.add(actor);
    assertThat(loop.explain(actor)).endsWith("its init is not done.");
    frame();
    assertThat(loop.explain(actor))
        .endsWith("catching up, and waiting on " + Listener.class.getName() + ".onStartGame.");
  }

  @Test
  void elementAddedAgainWaitsOnItsOwnStop() {
    loop.add(actor.slow("stop", work()));
    tickOnce();
    loop.remove(actor);
    loop.add(actor);
    assertThat(loop.explain(actor)).contains("added again", "its own onStopGame");
  }

  @Test
  void tickRateIsNamed() {
    class Thinned implements IGameTickable, IGameTickRate {
      @Override
      public void tick(float deltaTime) {}

      @Override
      public Duration getTickInterval() {
        return ofMillis(250);
      }
    }
    Thinned thinned = new Thinned();
    loop.add(thinned);
    tickOnce();
    assertThat(loop.explain(thinned)).contains("but it is thinned by its tick rate", "250 ms");
  }

  @Test
  void budgetIsNamedOnlyForWhomItSkipped() {
    configure(config -> config.withTickBudget(ofMillis(2)).withTimeProvider(() -> now));
    IGameTickable hog = delta -> now += ofMillis(3).toNanos();
    loop.add(hog);
    loop.add(actor);
    tickOnce();
    assertThat(loop.explain(actor)).contains("skipped by the tick budget of 2 ms");
    assertThat(loop.explain(hog)).doesNotContain("budget");
  }

  @Test
  void throwingIsNamedWhileItLasts() {
    loop.add(actor.on("tick", unused -> explode()));
    tickOnce();
    assertThat(loop.explain(actor)).contains("throwing in the last frame");
    advance(2);
    assertThat(loop.explain(actor))
        .contains("throwing every frame, 3 in a row (tick threw java.lang.RuntimeException)");
    actor.on("tick", unused -> {});
    advance(2);
    assertThat(loop.explain(actor)).doesNotContain("throwing");
    actor.on("tick", unused -> explode());
    frame();
    assertThat(loop.explain(actor)).contains("throwing in the last frame");
    assertThat(takeErrors()).hasSize(4);
  }

  @Test
  void timeThatStandsStillIsNamed() {
    IGameFixedTickable physics = delta -> {};
    loop.add(actor);
    loop.add(physics, "Physics");
    loop.setChannelUnscaled("Physics", true);
    tickOnce();
    loop.setTimeScale(0);
    assertThat(loop.explain(actor)).endsWith("but the loop's time scale is 0.");
    assertThat(loop.explain(physics)).endsWith("so there are no fixed steps.");
    loop.setChannelUnscaled("Default", true);
    loop.setChannelTimeScale("Default", 0);
    assertThat(loop.explain(actor)).endsWith("but its channel's time scale is 0.");
  }

  @Test
  void unfinishedAsyncTickIsNamed() {
    CompletableFuture<Void> work = work();
    IGameAsyncTickable loader = delta -> work;
    loop.add(loader);
    tickOnce();
    assertThat(loop.explain(loader)).contains("its last tickAsync is not done");
    finish(work);
    assertThat(loop.explain(loader)).doesNotContain("tickAsync");
  }

  @Test
  void namesStayOnOneLine() {
    GameScope scope = loop.openScope("two\nlines");
    scope.add(actor, "bell\007");
    scope.setEnabled(false);
    tickOnce();
    loop.pauseChannelAsync("bell\007");
    assertThat(loop.explain(actor)).contains("\"two\\nlines\"", "\"bell\\u0007\"");
  }

  @Test
  @SetSystemProperty(key = PATIENCE, value = "20")
  void stuckLoopIsNamedWithItsThread() {
    configure(config -> config);
    CompletableFuture<Void> stuck = work();
    loop.add(actor.on("tick", unused -> stuck.join()));
    play();
    String thread = other.thread().getName();
    CompletableFuture<Void> frame = other.startAndLetBlock(this::frame);
    assertThat(loop.explain(actor)).contains("stuck", thread);
    stuck.complete(null);
    OtherThread.await(frame);
  }

  @Test
  void transitionThatAnInitWaitsBehindIsNamed() {
    loop.setChannelTickWhenPaused(DEFAULT, true);
    loop.add(listener("slow").slow("pause", work()));
    play();
    loop.pauseAsync();
    Actor late = actor("late");
    loop.add(late);
    frame();
    assertThat(loop.explain(late)).contains("its init is not done", "onPauseGame");
  }

  @Test
  void elementThatThrewInTheFrameBeforeThisOneIsStillSaidToThrow() {
    Listener flaky = actor("flaky").failing("tick", boom);
    loop.add(flaky);
    play();
    frame();
    reportedBoom("tick");
    CompletableFuture<String> inNextFrame = new CompletableFuture<>();
    loop.execute(() -> inNextFrame.complete(loop.explain(flaky)));
    frame();
    assertThat(inNextFrame.join()).contains("tick threw");
  }
}
