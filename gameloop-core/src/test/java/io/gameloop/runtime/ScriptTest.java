package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.future;
import static io.gameloop.coroutine.Routine.race;
import static io.gameloop.coroutine.Routine.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GamePhase;
import io.gameloop.GameScope;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.IScript;
import io.gameloop.coroutine.Routine;
import io.gameloop.coroutine.ScriptContext;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junitpioneer.jupiter.SetSystemProperty;

final class ScriptTest extends CoroutineFixture {
  private final AtomicReference<Thread> scriptThread = new AtomicReference<>();

  private Routine watched(IScript body) {
    return script(
        co -> {
          scriptThread.set(Thread.currentThread());
          body.run(co);
        });
  }

  @AfterEach
  void scriptLeftNoThread() throws InterruptedException {
    Thread thread = scriptThread.get();
    if (thread != null) {
      thread.join(30_000);
      assertThat(thread.isAlive()).isFalse();
    }
  }

  @Test
  void scriptAndLoopStrictlyTakeTurns() {
    loop.hook(GamePhase.SCHEDULER, "end", note("end"));
    Routine inner =
        script(
            co -> {
              co.await(frames(1));
              stamp("inner");
            });
    start(
        watched(
            co -> {
              stamp("a");
              co.await(inner);
              stamp("b");
            }),
        mark("done"));
    heard("a@0");
    frame();
    heard("inner@1 b@1 done@1 end");
  }

  @Test
  void countsAsTheLoopThreadDuringItsTurn() {
    CoroutineHandle handle =
        start(
            frames(1),
            watched(
                co -> {
                  assertThat(loop.isLoopThread()).isTrue();
                  assertThat(GameLoop.active()).containsSame(loop);
                  assertThat(loop.add(listener("A")).isRegistered()).isTrue();
                  assertThatIllegalStateException().isThrownBy(this::frame);
                  assertThatIllegalStateException().isThrownBy(loop.pauseAsync()::join);
                }));
    frame();
    assertThat(handle.whenFinished()).isCompleted();
    assertThat(loop.isLoopThread()).isTrue();
  }

  @Test
  void awaitedActionRunsOnTheThreadThatDrivesTheLoop() {
    AtomicReference<Thread> ranOn = new AtomicReference<>();
    start(watched(co -> co.await(action(() -> ranOn.set(Thread.currentThread())))));
    assertThat(ranOn).hasValue(Thread.currentThread());
  }

  @Test
  void threadIsNamedForItsLoop() {
    configure(config -> config.withName("arena"));
    start(watched(co -> {}));
    assertThat(scriptThread.get().getName()).contains("arena");
  }

  @Test
  void threadIsVirtualFromJava21() {
    start(watched(co -> {}));
    assertThat(scriptThread.get().toString().startsWith("VirtualThread"))
        .isEqualTo(Runtime.version().feature() >= 21);
  }

  @Test
  void awaitGivesAFuturesValue() {
    CompletableFuture<String> choice = new CompletableFuture<>();
    start(watched(co -> stamp(co.await(choice) + co.await(CompletableFuture.completedStage("!")))));
    frame();
    other.run(() -> choice.complete("yes"));
    frame();
    heard("yes!@2");
  }

  @Test
  void failuresCanBeCaughtFromAwaitAndACheckedOneComesWrapped() {
    IOException checked = new IOException("disk");
    CompletableFuture<Void> load = work();
    start(
        watched(
            co -> {
              assertThatThrownBy(() -> co.await(future(() -> load))).isSameAs(boom);
              assertThatThrownBy(() -> co.await(action(this::explode))).isSameAs(boom);
              assertThatThrownBy(() -> co.await(CompletableFuture.failedFuture(checked)))
                  .isInstanceOf(CompletionException.class)
                  .hasCause(checked);
              stamp("recovered");
            }));
    load.completeExceptionally(boom);
    advance(3);
    assertThat(journal.take()).startsWith("recovered");
  }

  @Test
  void exceptionThatLeavesAScriptFailsTheCoroutine() {
    IOException checked = new IOException("disk");
    CoroutineHandle handle =
        start(
            watched(
                co -> {
                  co.await(frames(1));
                  throw checked;
                }));
    frame();
    assertThat(failureOf(handle.whenFinished())).isSameAs(checked);
    assertThat(takeOnlyError().cause()).isSameAs(checked);
  }

  @ParameterizedTest
  @ValueSource(strings = {"stop", "race", "close"})
  void stoppingUnwindsThroughFinallyAndPastCatch(String how) {
    Routine patrol =
        watched(
            co -> {
              try {
                co.await(forever().andFinally(note("inner")));
              } catch (Exception e) {
                journal.add("caught");
              } finally {
                journal.add("finally:" + loop.isLoopThread());
              }
            });
    CoroutineHandle handle = start(race(patrol.andFinally(note("outer")), frames(1)));
    switch (how) {
      case "stop" -> handle.stop();
      case "race" -> frame();
      default -> loop.close();
    }
    heard("inner finally:true outer");
  }

  @Test
  void stoppedScriptCannotWaitAgainInItsFinally() {
    Routine stubborn =
        watched(
            co -> {
              try {
                co.await(forever());
              } finally {
                co.await(frames(1));
                stamp("never");
              }
            });
    start(stubborn).stop();
    advance(2);
    heardNothing();
  }

  @Test
  void scriptThatClosesItsOwnScopeEndsAtItsNextAwait() {
    GameScope level = loop.openScope("level");
    CoroutineHandle handle =
        level.startCoroutine(
            watched(
                co -> {
                  level.close();
                  co.await(mark("never"));
                }));
    frame();
    heardNothing();
    assertThat(handle.whenFinished()).isCancelled();
  }

  @Test
  void contextWorksOnlyInsideItsScript() {
    AtomicReference<ScriptContext> leaked = new AtomicReference<>();
    start(
        watched(
            co -> {
              leaked.set(co);
              co.await(frames(1));
            }));
    assertThatIllegalStateException().isThrownBy(() -> leaked.get().await(frames(1)));
    frame();
  }

  @Test
  void scriptPastTheMaximumFailsUntilAnotherEnds() {
    configure(config -> config.withMaxScripts(2));
    Routine sleeper = script(co -> co.await(forever()));
    CoroutineHandle first = start(sleeper);
    start(sleeper);
    assertThat(failureOf(start(sleeper).whenFinished())).hasMessageContaining("2");
    takeOnlyError();
    first.stop();
    assertThat(start(sleeper).isFinished()).isFalse();
    assertThat(start(sleeper).whenFinished()).isCompletedExceptionally();
    takeOnlyError();
    assertThat(Thread.interrupted()).isFalse();
  }

  @Test
  @SetSystemProperty(key = PATIENCE, value = "50")
  void longTurnIsReportedWithBothStacks() {
    startFromTheLoopsThread(watched(co -> blockTheScriptUntilReported()));
    assertThat(log.text()).contains("startFromTheLoopsThread", "blockTheScriptUntilReported");
    assertThat(takeErrors()).isNotEmpty();
  }

  private void startFromTheLoopsThread(Routine routine) {
    start(routine);
  }

  private void blockTheScriptUntilReported() {
    OtherThread.spinUntil(() -> log.text().contains("blockTheScriptUntilReported"));
  }

  @Test
  void threadIsADaemonAndHasEndedOnceTheScriptHas() {
    start(watched(co -> co.await(frames(1))));
    assertThat(scriptThread.get().isDaemon()).isTrue();
    frame();
    assertThat(scriptThread.get().isAlive()).isFalse();
  }

  @Test
  void interruptsOfTheLoopThreadAndOfTheScriptAreKept() {
    Thread.currentThread().interrupt();
    start(
        watched(
            co -> {
              Thread.currentThread().interrupt();
              co.await(frames(1));
              journal.add("script:" + Thread.interrupted());
            }));
    frame();
    assertThat(Thread.interrupted()).isTrue();
    heard("script:true");
  }

  @Test
  void contextIsRefusedInAnActionThatItsScriptAwaits() {
    start(watched(co -> co.await(action(() -> co.await(frames(1))))));
    assertThat(takeOnlyError().cause()).hasMessageContaining("its own script's code");
  }

  @Test
  void failureWhileAStoppedScriptUnwindsIsReported() {
    CoroutineHandle handle =
        start(
            watched(
                co -> {
                  try {
                    co.await(forever());
                  } finally {
                    explode();
                  }
                }));
    handle.stop();
    reportedBoom("coroutine");
  }
}
