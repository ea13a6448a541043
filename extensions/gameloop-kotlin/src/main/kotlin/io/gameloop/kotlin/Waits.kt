package io.gameloop.kotlin

import io.gameloop.coroutine.Routine
import io.gameloop.kotlin.internal.LoopDispatcher
import kotlinx.coroutines.CancellableContinuation
import kotlinx.coroutines.suspendCancellableCoroutine
import kotlin.coroutines.ContinuationInterceptor

private val NEXT_FRAME = Routine.frames(1)
private val NEXT_STEP = Routine.fixedSteps(1)

/**
 * Runs this routine as part of the calling coroutine, and suspends until it has finished. It throws
 * what the routine fails with. Cancelling the coroutine stops the routine.
 *
 * @throws IllegalStateException if the caller is not on a loop's dispatcher
 */
public suspend fun Routine.await(): Unit = suspendFor(this)

/**
 * [T] is always Unit. If it were declared so, the compiler would not make this a tail call, and
 * each wait would allocate a state machine and be half as slow again.
 */
private suspend fun <T> suspendFor(routine: Routine): T = suspendCancellableCoroutine {
    val dispatcher = it.context[ContinuationInterceptor]
    check(dispatcher is LoopDispatcher) {
        "Only a coroutine of a game loop can wait for $routine, but this one runs on " +
            "$dispatcher. Start it through a GameScope, and wait outside withContext."
    }
    @Suppress("UNCHECKED_CAST")
    dispatcher.await(routine, it as CancellableContinuation<Unit>)
}

/**
 * Suspends for [count] later frames in which the coroutine's channel runs. The current frame does
 * not count, and zero does not suspend. In a fixed channel it counts steps.
 *
 * @throws IllegalArgumentException if the count is negative
 * @throws IllegalStateException if the caller is not on a loop's dispatcher
 */
public suspend fun awaitFrames(count: Int = 1): Unit =
    (if (count == 1) NEXT_FRAME else Routine.frames(count)).await()

/**
 * Suspends for [count] later fixed steps of the coroutine's channel, and resumes right after the
 * last one's pass. Zero does not suspend.
 *
 * @throws IllegalArgumentException if the count is negative
 * @throws IllegalStateException if the caller is not on a loop's dispatcher
 */
public suspend fun awaitFixedSteps(count: Int = 1): Unit =
    (if (count == 1) NEXT_STEP else Routine.fixedSteps(count)).await()

/**
 * Suspends until [condition] holds. It is tested at once, and then on the loop thread in each frame
 * in which the coroutine's channel runs. What it throws is thrown from here.
 *
 * @throws IllegalStateException if the caller is not on a loop's dispatcher
 */
public suspend fun awaitUntil(condition: () -> Boolean): Unit = Routine.until(condition).await()
