package io.gameloop.kotlin

import io.gameloop.host.FixedRateAdapter
import io.gameloop.runtime.GameLoop
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.asExecutor
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.delay
import kotlinx.coroutines.future.future
import kotlinx.coroutines.joinAll
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test
import java.util.concurrent.CompletableFuture
import java.util.concurrent.CountDownLatch
import java.util.concurrent.atomic.AtomicInteger
import kotlin.concurrent.thread
import kotlin.coroutines.ContinuationInterceptor

class ThreadsTest : GameTest() {
    @Test
    fun workOnAnotherDispatcherComesBackToTheLoopThread() {
        val result = level.openCoroutineScope().future {
            calls += withContext(Dispatchers.IO) { loop.isLoopThread }
            calls += loop.isLoopThread
        }
        game.await(result)
        assertCalls(false, true)
    }

    @Test
    fun launchAndCancelFromAnotherThreadRunOnTheLoopThread() {
        val job = CompletableFuture.supplyAsync {
            level.launch {
                try {
                    awaitCancellation()
                } finally {
                    calls += loop.isLoopThread
                }
            }
        }.join()
        assertThat(level.scheduledCount).isZero()
        play(10)
        thread { job.cancel() }.join()
        assertCalls()
        play(10)
        assertCalls(true)
    }

    @Test
    fun foreignCoroutineIsOneOfTheLoopWhileItIsOnTheDispatcher() {
        val dispatcher = level.openCoroutineScope().coroutineContext[ContinuationInterceptor]!!
        val result = CompletableFuture.supplyAsync {
            runBlocking { withContext(dispatcher) { awaitFrames().let { level.scheduledCount } } }
        }
        assertThat(game.await(result)).isEqualTo(1)
        (dispatcher as CoroutineDispatcher).asExecutor().execute { calls += "task" }
        play(10)
        assertCalls("task")
        assertThat(level.scheduledCount).isZero()
    }

    @Test
    fun coroutineThatIsBusyElsewhereAtTheCloseEndsOnTheLoopThreadWhenItReturns() {
        val began = CountDownLatch(1)
        val release = CountDownLatch(1)
        val ended = CompletableFuture<Boolean>()
        level.launch {
            try {
                withContext(Dispatchers.IO) {
                    began.countDown()
                    release.await()
                }
            } finally {
                ended.complete(loop.isLoopThread)
            }
        }
        began.await()
        level.close()
        release.countDown()
        assertThat(game.await(ended)).isTrue()
    }

    @Test
    fun failureOnAnotherDispatcherIsReportedToTheLoop() {
        val job = level.openCoroutineScope().launch(Dispatchers.Default) { error("broken") }
        runBlocking { job.join() }
        play(10)
        assertThat(game.takeErrors().single().cause()).hasMessage("broken")
    }

    @Test
    fun noJobIsStrandedWhenLaunchesCancelsAndTheCloseRace() {
        repeat(30) {
            val running = GameLoop()
            val unended = AtomicInteger()
            val errors = AtomicInteger()
            running.onError { errors.incrementAndGet() }
            running.setUpdateAdapter(FixedRateAdapter.hz(1000.0))
            running.startAsync().join()
            val jobs = (0..<200).map { index ->
                if (index == 150) running.closeAsync()
                running.launch {
                    unended.incrementAndGet()
                    try {
                        while (true) {
                            withContext(Dispatchers.Default) {}
                            withTimeoutOrNull(1) { delay(2) }
                        }
                    } finally {
                        unended.decrementAndGet()
                    }
                }.also { if (index % 3 == 0) it.cancel() }
            }
            runBlocking { jobs.joinAll() }
            running.close()
            assertThat(unended).hasValue(0)
            assertThat(errors).hasValue(0)
        }
    }
}
