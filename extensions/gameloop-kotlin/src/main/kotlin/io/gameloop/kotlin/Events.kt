package io.gameloop.kotlin

import io.gameloop.GameLoopException
import io.gameloop.IGameEvents
import io.gameloop.runtime.CoroutineTools
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.emitAll
import kotlinx.coroutines.flow.flow

/** How many events a collector of [events] may fall behind, unless it is given a capacity. */
@PublishedApi internal const val DEFAULT_EVENT_CAPACITY: Int = 65_536

/**
 * Returns the events of a type, including its subtypes, as a cold flow. Each collector subscribes
 * through this loop or scope when it begins, and its flow completes when the scope closes.
 *
 * Events wait in order while the collector is busy or its channel is paused. If more than
 * [capacity] are waiting, by default 65,536, the flow delivers those and then fails with a
 * [GameLoopException]. Collecting it throws [IllegalStateException] if the scope is already closed.
 *
 * @throws IllegalArgumentException if the capacity is not above zero
 */
public fun <E : Any> IGameEvents.events(
    type: Class<E>,
    capacity: Int = DEFAULT_EVENT_CAPACITY,
): Flow<E> {
    require(capacity > 0) { "capacity must be above zero: $capacity" }
    return flow {
        val waiting = Channel<E>(capacity)
        val offer = { event: E ->
            val result = waiting.trySend(event)
            if (result.isFailure && !result.isClosed) {
                waiting.close(
                    GameLoopException(
                        "A collector of ${type.name} fell more than $capacity events behind. " +
                            "Raise the capacity, or use subscribe, which also hears in a pause.",
                    ),
                )
            }
        }
        whileSubscribed(type, offer, onClose = { waiting.close() }) { emitAll(waiting) }
    }
}

/** Returns the [events] of the type [E] as a cold flow. */
public inline fun <reified E : Any> IGameEvents.events(
    capacity: Int = DEFAULT_EVENT_CAPACITY,
): Flow<E> = events(E::class.java, capacity)

/**
 * Suspends until the next event of a type that passes [filter], and returns it. The filter runs
 * inside `publish`, and the coroutine resumes later. To miss no event in between, use [events].
 *
 * @throws CancellationException if this scope closes first
 * @throws IllegalStateException if this scope is already closed
 */
public suspend fun <E : Any> IGameEvents.awaitEvent(
    type: Class<E>,
    filter: (E) -> Boolean = { true },
): E {
    val next = CompletableDeferred<E>()
    val offer = { event: E ->
        try {
            if (next.isActive && filter(event)) next.complete(event)
        } catch (failure: Throwable) {
            next.completeExceptionally(failure)
        }
        Unit
    }
    val onClose = {
        if (next.isActive) next.cancel(CancellationException("The scope of the event was closed"))
    }
    return whileSubscribed(type, offer, onClose) { next.await() }
}

/** Suspends until the [next event][awaitEvent] of the type [E] that passes [filter]. */
public suspend inline fun <reified E : Any> IGameEvents.awaitEvent(
    noinline filter: (E) -> Boolean = { true },
): E = awaitEvent(E::class.java, filter)

private inline fun <E : Any, R> IGameEvents.whileSubscribed(
    type: Class<E>,
    noinline listener: (E) -> Unit,
    noinline onClose: () -> Unit,
    block: () -> R,
): R = subscribe(type, listener).use { subscription ->
    CoroutineTools.onEnd(subscription, onClose)
    block()
}
