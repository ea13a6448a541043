package io.gameloop.kotlin.internal

import io.gameloop.tools.ExternalCoroutine
import kotlinx.coroutines.DisposableHandle
import kotlinx.coroutines.InternalCoroutinesApi
import kotlinx.coroutines.Job
import java.util.concurrent.atomic.AtomicBoolean

/**
 * A coroutine that something outside the loop has resumed, such as a `Deferred` or a `Channel`. It
 * goes on when its channel next runs, or at once if it is cancelled before that.
 */
@OptIn(InternalCoroutinesApi::class)
internal class Resumption(
    private val coroutine: ExternalCoroutine,
    private val job: Job?,
    private val block: Runnable,
) : ExternalCoroutine.IWaiter {
    private val taken = AtomicBoolean()

    @Volatile private var onCancel: DisposableHandle? = null

    fun schedule() {
        // Its continuation has been resumed already, so a cancellation would dispatch nothing.
        onCancel = job?.invokeOnCompletion(onCancelling = true) {
            coroutine.cancel(this)
            coroutine.runNow(::runOnce)
        }
        if (!taken.get()) coroutine.awaitTurn(this)
    }

    override fun resume(failure: Throwable?) = runOnce()

    private fun runOnce() {
        if (taken.compareAndSet(false, true)) {
            onCancel?.dispose()
            block.run()
        }
    }
}
