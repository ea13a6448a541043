package io.gameloop.kotlin

import io.gameloop.GameLoopChannels.GAMEPLAY
import io.gameloop.GamePhase
import io.gameloop.IGameStartedListener
import io.gameloop.coroutine.Routine
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.async
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.selects.onTimeout
import kotlinx.coroutines.selects.select
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.coroutines.yield
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatThrownBy
import org.junit.jupiter.api.Test
import java.time.Duration

class TimeTest : GameTest() {
    @Test
    fun launchRunsUpToTheFirstWaitAndDelayFollowsPauseAndScale() {
        level.launch(GAMEPLAY) {
            calls += "began"
            delay(100)
            calls += loop.currentPhase.get()
        }
        assertCalls("began")

        loop.pauseAsync()
        play(500)
        loop.resumeAsync()
        level.setEnabled(false)
        play(500)
        level.setEnabled(true)
        loop.setChannelTimeScale(GAMEPLAY, 0.5f)
        play(190)
        assertCalls("began")
        play(10)
        assertCalls("began", GamePhase.SCHEDULER)
    }

    @Test
    fun delaysDoNotDriftAndCatchUpInALongFrame() {
        var count = 0
        level.launch {
            while (true) {
                delay(15)
                count++
            }
        }
        play(1500)
        assertThat(count).isEqualTo(100)
        loop.frame(Duration.ofMillis(150).toNanos())
        assertThat(count).isEqualTo(110)
    }

    @Test
    fun coroutinesAndRoutinesTieInTheOrderOfTheirStarts() {
        level.launch {
            delay(10)
            delay(10)
            calls += 1
        }
        level.startCoroutine(
            Routine.sequence(Routine.delay(Duration.ofMillis(20)), Routine.action { calls += 2 }),
        )
        play(20)
        assertCalls(1, 2)
    }

    @Test
    fun timeoutCountsGameTimeAndLosesNoFrame() {
        level.launch {
            calls += withTimeoutOrNull(100) { noteEnd("inner") { awaitCancellation() } }
            calls += withTimeoutOrNull(100) { delay(50).let { "in time" } }
            awaitCancellation()
        }
        loop.pauseAsync()
        play(500)
        loop.resumeAsync()
        play(90)
        assertCalls()
        play(10)
        assertCalls("inner", null)
        play(50)
        assertCalls("inner", null, "in time")
        assertThat(loop.snapshot().coroutines().single().remaining()).isEmpty()
    }

    @Test
    fun inALongFrameTheEarlierOfATimeoutAndADelayWins() {
        level.launch {
            delay(10)
            for (wait in listOf(49L, 50L, 51L)) {
                calls += withTimeoutOrNull(50) { delay(wait).let { wait } }
            }
        }
        loop.frame(Duration.ofMillis(200).toNanos())
        assertCalls(49L, null, null)
    }

    @OptIn(ExperimentalCoroutinesApi::class)
    @Test
    fun selectTimesOutInGameTime() {
        level.launch { calls += select<String> { onTimeout(30) { "late" } } }
        play(20)
        assertCalls()
        play(10)
        assertCalls("late")
    }

    @Test
    fun framesStepsConditionsAndYieldResumeWhenARoutineWould() {
        val first = loop.frameIndex
        level.launch {
            awaitFrames(0)
            awaitFrames(2)
            calls += loop.frameIndex - first
            awaitFixedSteps()
            calls += loop.currentPhase.get()
            awaitUntil { loop.frameIndex - first == 6L }
            yield()
            calls += loop.frameIndex - first
        }
        game.advanceFrames(10)
        assertCalls(2L, GamePhase.FIXED, 7L)
    }

    @Test
    fun fixedChannelResumesAfterTheSameStepsAtAnyFrameRate() {
        loop.setChannelFixed(GAMEPLAY, true)
        val runs = listOf(7L, 50L).map { frameMillis ->
            game.advanceFrames(1)
            val first = loop.fixedStepIndex
            val steps = mutableListOf<Long>()
            level.launch(GAMEPLAY) {
                repeat(5) {
                    delay(70)
                    steps += loop.fixedStepIndex - first
                }
            }
            game.advance(Duration.ofSeconds(1), Duration.ofMillis(frameMillis))
            steps
        }
        assertThat(runs[0]).hasSize(5).isEqualTo(runs[1])
    }

    @Test
    fun manualScopeResumesOnlyInRunDue() {
        val player = loop.openManualScope("player")
        val answer = CompletableDeferred<String>()
        player.launch {
            delay(10)
            calls += "delayed"
            calls += answer.await()
        }
        play(50)
        assertCalls()
        player.runDue()
        answer.complete("yes")
        play(50)
        assertCalls("delayed")
        player.runDue()
        assertCalls("delayed", "yes")
    }

    @Test
    fun resumeFromOutsideWaitsForTheChannelHoweverTheCoroutineWasStarted() {
        val answer = CompletableDeferred<Unit>()
        val scope = level.openCoroutineScope()
        for (start in listOf(CoroutineStart.DEFAULT, CoroutineStart.UNDISPATCHED)) {
            scope.launch(start = start) {
                answer.await()
                calls += start
            }
        }
        loop.pauseAsync()
        answer.complete(Unit)
        play(50)
        assertCalls()
        loop.resumeAsync()
        play(10)
        assertCalls(CoroutineStart.DEFAULT, CoroutineStart.UNDISPATCHED)
    }

    @Test
    fun parentGoesOnInTheFrameInWhichItsChildrenEnd() {
        level.launch {
            calls += coroutineScope {
                launch { delay(30) }
                async { delay(10).let { "done" } }.await()
            }
        }
        play(30)
        assertCalls("done")
    }

    @Test
    fun scopeOfAListenerUsesItsElementsChannel() {
        loop.add(IGameStartedListener { it.scope().launch { awaitCancellation() } }, GAMEPLAY)
        game.advanceFrames(1)
        assertThat(loop.snapshot().coroutines().single().channel()).isEqualTo(GAMEPLAY)
    }

    @Test
    fun hundredThousandWaitAtOnceAndAllResume() {
        var resumed = 0
        val scope = level.openCoroutineScope()
        repeat(100_000) {
            scope.launch {
                delay(20)
                resumed++
            }
        }
        assertThat(level.scheduledCount).isEqualTo(100_000)
        play(20)
        assertThat(resumed).isEqualTo(100_000)
        assertThat(level.scheduledCount).isZero()
    }

    @Test
    fun misuseIsRefusedWithItsCause() {
        assertThatThrownBy { runBlocking { awaitFrames() } }
            .isInstanceOf(IllegalStateException::class.java)
            .hasMessageContaining("Only a coroutine of a game loop can wait for frames(1)")
        assertThatThrownBy { level.launch(" ") {} }.hasMessage("channel must not be blank")
        assertThatThrownBy { level.events<String>(0) }.hasMessageContaining("capacity")
    }
}
