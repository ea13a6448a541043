package io.gameloop.kotlin.internal

import io.gameloop.coroutine.Routine
import io.gameloop.tools.ExternalCoroutine
import kotlinx.coroutines.DisposableHandle
import java.time.Duration

/**
 * The clock of a `withTimeout` or an `onTimeout`. Once the loop has stopped the coroutine there is
 * no game time, so a clean-up that cannot be cancelled is limited in real time instead.
 */
internal class Timeout(
    private val coroutine: ExternalCoroutine,
    private val onTimeout: Runnable,
    private val startInRealTime: () -> DisposableHandle,
) : ExternalCoroutine.IWaiter,
    DisposableHandle {
    // Guarded by this.
    private var disposed = false
    private var inRealTime: DisposableHandle? = null

    fun start(time: Duration) = coroutine.await(Routine.delay(time), this)

    override fun resume(failure: Throwable?) {
        if (failure == null) {
            onTimeout.run()
        } else {
            synchronized(this) { if (!disposed) inRealTime = startInRealTime() }
        }
    }

    override fun dispose() {
        synchronized(this) {
            disposed = true
            inRealTime?.dispose()
        }
        coroutine.cancel(this)
    }
}
