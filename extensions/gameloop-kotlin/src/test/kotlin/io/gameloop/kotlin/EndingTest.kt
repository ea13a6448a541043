package io.gameloop.kotlin

import io.gameloop.coroutine.Routine
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.CoroutineName
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Job
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.cancel
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.isActive
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeout
import kotlinx.coroutines.withTimeoutOrNull
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test

class EndingTest : GameTest() {
    @Test
    fun closeRunsEveryFinallyBeforeItEndsEvenInAPause() {
        val answer = CompletableDeferred<Unit>()
        val scope = level.openCoroutineScope()
        scope.launch { noteEnd("delay") { delay(100) } }
        scope.launch { noteEnd("resumed") { answer.await().also { calls += "went on" } } }
        scope.launch {
            noteEnd("parent") {
                withTimeout(500) { launch { noteEnd("child") { awaitCancellation() } } }
            }
        }
        scope.launch {
            noteEnd("script") {
                Routine.script { noteEnd("its body") { it.await(Routine.frames(9)) } }.await()
            }
        }
        scope.launch(start = CoroutineStart.UNDISPATCHED) {
            noteEnd("undispatched") { awaitCancellation() }
        }
        loop.pauseAsync()
        answer.complete(Unit)
        level.own(AutoCloseable { calls += "resource" })

        level.close()

        assertCalls(
            "delay",
            "resumed",
            "child",
            "parent",
            "its body",
            "script",
            "undispatched",
            "resource",
        )
        assertThat(scope.coroutineContext[Job]!!.isCompleted).isTrue()
        assertThat(loop.scheduledCount).isZero()
    }

    @Test
    fun aCoroutineLeavesTheLoopHoweverItEnds() {
        val answer = CompletableDeferred<Unit>()
        level.launch {}
        level.launch { delay(10) }
        level.launch { delay(10).also { launch { delay(30) } } }
        level.launch { delay(10).also { answer.await() } }
        level.openCoroutineScope().launch(start = CoroutineStart.UNDISPATCHED) { delay(10) }
        level.launch { delay(1_000) }.cancel()

        play(20)
        // One is waiting for its child, and one for the answer.
        assertThat(level.scheduledCount).isEqualTo(3)
        answer.complete(Unit)
        play(30)
        assertThat(level.scheduledCount).isZero()
    }

    @Test
    fun closingTheLoopCancelsItsCoroutinesAndRefusesNewOnes() {
        val scope = loop.openCoroutineScope()
        scope.launch { noteEnd("ended") { awaitCancellation() } }
        loop.close()

        assertThat(loop.launch { calls += "ran" }.isCancelled).isTrue()
        assertThat(scope.isActive).isFalse()
        assertCalls("ended")
    }

    @Test
    fun cancelRunsFinallyAtOnceEvenInAPause() {
        val answer = CompletableDeferred<Unit>()
        val jobs = listOf(
            level.launch { noteEnd("delay") { delay(100) } },
            level.launch { noteEnd("resumed") { answer.await().also { calls += "went on" } } },
        )
        loop.pauseAsync()
        answer.complete(Unit)
        jobs.forEach { it.cancel() }

        assertCalls("delay", "resumed")
        assertThat(level.scheduledCount).isZero()
    }

    @Test
    fun cancelAllLeavesTheCoroutineScopeUsableAndCancelLeavesTheGameScopeOpen() {
        val scope = level.openCoroutineScope()
        scope.launch { noteEnd("first") { awaitCancellation() } }
        level.cancelAll()
        scope.launch { noteEnd("second") { awaitCancellation() } }
        assertCalls("first")

        scope.cancel()
        assertCalls("first", "second")
        assertThat(level.isClosed).isFalse()
    }

    @Test
    fun cleanUpCanWaitInGameTimeUntilTheScopeCloses() {
        val jobs = listOf(20L, 1000L).map { millis ->
            level.launch {
                try {
                    awaitCancellation()
                } finally {
                    withContext(NonCancellable) {
                        noteEnd("left $millis") { delay(millis).also { calls += "waited" } }
                    }
                }
            }
        }
        jobs.forEach { it.cancel() }
        play(20)
        level.close()

        assertCalls("waited", "left 20", "left 1000")
        assertThat(jobs).allMatch { it.isCompleted }
    }

    @Test
    fun timeoutOfACleanUpAfterTheCloseCountsRealTime() {
        val job = level.launch {
            try {
                awaitCancellation()
            } finally {
                withContext(NonCancellable) {
                    calls += withTimeoutOrNull(1) { awaitCancellation() }
                }
            }
        }
        loop.close()
        runBlocking { job.join() }
        assertCalls(null)
    }

    @Test
    fun coroutineThatClosesItsOwnScopeEndsAtItsNextWait() {
        level.launch {
            noteEnd("ended") {
                awaitFrames()
                level.close()
                calls += "closed"
                awaitFrames()
                calls += "went on"
            }
        }
        play(30)
        assertCalls("closed", "ended")
    }

    @Test
    fun routineThatCancelsItsAwaiterIsUnwoundFirst() {
        level.launch {
            noteEnd("coroutine") {
                Routine.sequence(
                    Routine.frames(1),
                    Routine.action { cancel() },
                    Routine.action { calls += "went on" },
                ).andFinally { calls += "routine" }.await()
            }
        }
        play(30)
        assertCalls("routine", "coroutine")
    }

    @Test
    fun failureOfARoutineCanBeCaught() {
        level.launch {
            val first = loop.frameIndex
            val waited = runCatching { awaitUntil { loop.frameIndex > first && error("broken") } }
            calls += waited.exceptionOrNull()?.message
        }
        play(10)
        assertCalls("broken")
    }

    @Test
    fun failureIsReportedOnceUnderItsNameAndSparesItsSiblings() {
        val scope = level.openCoroutineScope()
        scope.launch(CoroutineName("trap")) {
            launch {
                delay(10)
                error("broken")
            }
        }
        scope.launch {
            delay(20)
            calls += "sibling"
        }
        play(20)

        val error = game.takeErrors().single()
        assertThat(error.callback()).isEqualTo("coroutine")
        assertThat(error.source().toString()).startsWith("\"trap\" (${javaClass.name}")
        assertThat(error.cause()).hasMessage("broken")
        assertCalls("sibling")
    }

    @Test
    fun failureOfAFinallyDuringTheCloseIsReported() {
        level.launch {
            try {
                awaitCancellation()
            } finally {
                error("broken")
            }
        }
        level.close()
        assertThat(game.takeErrors().single().cause()).hasMessage("broken")
    }

    @Test
    fun eachCoroutineIsListedOnceInSnapshotsAndSavesUntilItEnds() {
        val job = level.launch(name = "door") {
            coroutineScope { withTimeout(500) { withContext(CoroutineName("x")) { delay(100) } } }
        }
        level.launch { awaitCancellation() }
        play(30)

        val (door, unnamed) = loop.snapshot().coroutines()
        assertThat(door.routine()).startsWith("\"door\" (${javaClass.name}\$eachCoroutine")
        assertThat(door.scope()).isEqualTo("level")
        assertThat(door.remaining().get().toMillis()).isEqualTo(70)
        assertThat(unnamed.routine()).startsWith("${javaClass.name}\$eachCoroutine")
        assertThat(game.await(loop.tools().capture()).unsaved())
            .hasSize(2)
            .anyMatch { door.routine() in it }

        game.advanceUntil { job.isCompleted }
        assertThat(loop.snapshot().coroutines()).hasSize(1)
    }
}
