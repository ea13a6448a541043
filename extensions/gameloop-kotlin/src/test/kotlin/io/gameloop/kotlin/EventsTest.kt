package io.gameloop.kotlin

import kotlinx.coroutines.flow.take
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test

class EventsTest : GameTest() {
    @Test
    fun awaitEventReturnsTheFirstThatPassesAndUnsubscribes() {
        level.launch { calls += level.awaitEvent<Int> { it > 1 } }
        listOf("text", 1, 2, 3).forEach(loop::publish)
        play(10)
        assertCalls(2)
        assertThat(loop.snapshot().subscriptions()).isEmpty()
    }

    @Test
    fun filterThatThrowsFailsItsCoroutine() {
        val job = level.launch { level.awaitEvent<Int> { error("broken") } }
        loop.publish(1)
        play(10)
        assertThat(job.isCompleted).isTrue()
        assertThat(game.takeErrors().single().callback()).isEqualTo("coroutine")
    }

    @Test
    fun flowKeepsEventsInOrderThroughAPause() {
        level.launch { level.events<Number>().take(3).collect { calls += it } }
        loop.pauseAsync()
        listOf<Number>(1, 2L, 3f, 4).forEach(loop::publish)
        play(10)
        assertCalls()
        loop.resumeAsync()
        play(10)
        assertCalls(1, 2L, 3f)
        assertThat(loop.snapshot().subscriptions()).isEmpty()
    }

    @Test
    fun closeOfTheSourceCompletesAFlowAndCancelsAWait() {
        val collector = loop.launch { level.events<Int>().collect { calls += it } }
        val waiter = loop.launch { level.awaitEvent<String>() }
        loop.publish(1)
        level.close()
        play(10)
        assertCalls(1)
        assertThat(collector.isCompleted && !collector.isCancelled).isTrue()
        assertThat(waiter.isCompleted && waiter.isCancelled).isTrue()
    }

    @Test
    fun collectorThatFallsTooFarBehindGetsWhatWasKeptAndThenFails() {
        level.launch { level.events<Int>(capacity = 2).collect { calls += it } }
        (1..9).forEach(loop::publish)
        play(10)
        assertCalls(1, 2, 3) // The first went straight to the collector.
        assertThat(game.takeErrors().single().cause()).hasMessageContaining("more than 2 events")
    }
}
