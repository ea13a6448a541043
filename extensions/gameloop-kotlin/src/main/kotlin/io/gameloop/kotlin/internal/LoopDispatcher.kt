package io.gameloop.kotlin.internal

import io.gameloop.coroutine.Routine
import io.gameloop.tools.ExternalCoroutine
import kotlinx.coroutines.CancellableContinuation
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineExceptionHandler
import kotlinx.coroutines.CoroutineName
import kotlinx.coroutines.Delay
import kotlinx.coroutines.DisposableHandle
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.InternalCoroutinesApi
import kotlinx.coroutines.Job
import kotlinx.coroutines.isActive
import java.time.Duration
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.atomic.AtomicBoolean
import kotlin.coroutines.Continuation
import kotlin.coroutines.ContinuationInterceptor
import kotlin.coroutines.CoroutineContext
import kotlin.coroutines.jvm.internal.CoroutineStackFrame

/**
 * Runs each Kotlin coroutine as one coroutine of a loop, which does all of its waiting. Any thread
 * may call it.
 *
 * [Delay] is marked as internal to kotlinx.coroutines, but is the only way to give `delay` and
 * `withTimeout` a clock. The dispatchers for Android, Swing and tests implement it too.
 */
@OptIn(InternalCoroutinesApi::class, ExperimentalCoroutinesApi::class)
internal class LoopDispatcher(
    private val description: String,
    private val start: (name: String?, code: Class<*>, onStop: Runnable) -> ExternalCoroutine,
) : CoroutineDispatcher(),
    Delay {
    private inner class Running(val job: Job, val coroutine: ExternalCoroutine) {
        /** The loop thread, while a timeout is firing. It is then this coroutine's turn already. */
        var timingOutOn: Thread? = null

        /** Whether its latest step has ended in a [Wait], after which the loop will run it again. */
        var waits = false

        private val watched = AtomicBoolean()

        /**
         * Has the job tell of its end. That is put off while the coroutine only waits in the loop,
         * because a job with a handler takes much longer over each suspension.
         */
        fun watch(): Running {
            if (watched.compareAndSet(false, true)) {
                job.invokeOnCompletion {
                    running.remove(job)
                    resumed = null
                    coroutine.finish()
                }
            }
            return this
        }

        inline fun step(block: () -> Unit) {
            waits = false
            try {
                block()
            } finally {
                if (!waits) watch()
            }
        }
    }

    private class Millis(val millis: Long) {
        val routine: Routine = Routine.delay(Duration.ofMillis(millis))
    }

    private var lastDelay = Millis(0)

    private val running = ConcurrentHashMap<Job, Running>()

    /** The one that was resumed last, and is likely to wait next. A stale value does no harm. */
    private var resumed: Running? = null

    /** This dispatcher, with a handler that reports failures to the loop. */
    val context: CoroutineContext = this + CoroutineExceptionHandler(::handleFailure)

    override fun dispatch(context: CoroutineContext, block: Runnable) {
        val job = ownerOf(context) ?: return dispatchTask(context, block)
        val known = running[job]
        val owner = known ?: adopt(job, context, block)
        // A coroutine that was started undispatched is first seen here when it is resumed.
        val isStart = known == null && block !is CancellableContinuation<*>
        // As with a routine, neither the first step nor the clean-up waits for the channel.
        if (isStart) {
            owner.coroutine.runNow { owner.step(block::run) }
        } else if (!context.isActive || owner.timingOutOn === Thread.currentThread()) {
            owner.watch().coroutine.runNow(block)
        } else {
            Resumption(owner.watch().coroutine, context[Job], block).schedule()
        }
    }

    override fun dispatchYield(context: CoroutineContext, block: Runnable) {
        Resumption(runningOf(context, block).watch().coroutine, context[Job], block).schedule()
    }

    /** Runs a block that has no job, such as one that was given to `asExecutor()`. */
    private fun dispatchTask(context: CoroutineContext, block: Runnable) {
        val coroutine = start(context[CoroutineName]?.name, codeOf(block, null)) {}
        coroutine.awaitTurn {
            coroutine.finish()
            block.run()
        }
    }

    override fun scheduleResumeAfterDelay(
        timeMillis: Long,
        continuation: CancellableContinuation<Unit>,
    ) {
        val wanted =
            lastDelay.takeIf { it.millis == timeMillis }
                ?: Millis(timeMillis).also { lastDelay = it }
        await(wanted.routine, continuation)
    }

    fun await(routine: Routine, continuation: CancellableContinuation<Unit>) {
        if (continuation.isActive) {
            val wait = Wait(runningOf(continuation.context, continuation), continuation)
            wait.owner.waits = true
            wait.owner.coroutine.await(routine, wait)
            continuation.invokeOnCancellation(wait)
        }
    }

    override fun invokeOnTimeout(
        timeMillis: Long,
        block: Runnable,
        context: CoroutineContext,
    ): DisposableHandle {
        val owner = runningOf(context, block).watch()
        val fire = Runnable {
            owner.timingOutOn = Thread.currentThread()
            try {
                block.run()
            } finally {
                owner.timingOutOn = null
            }
        }
        val timeout = Timeout(owner.coroutine, fire) {
            super.invokeOnTimeout(timeMillis, block, context)
        }
        timeout.start(Duration.ofMillis(timeMillis))
        return timeout
    }

    /** It is serial already, and a wrapper would hide the coroutines from the loop. */
    override fun limitedParallelism(parallelism: Int, name: String?): CoroutineDispatcher {
        require(parallelism >= 1) { "parallelism must be above zero: $parallelism" }
        return this
    }

    private fun handleFailure(context: CoroutineContext, failure: Throwable) {
        val job = context[Job]
        val known = job?.let(running::get)
        if (known != null) {
            known.coroutine.report(failure)
        } else {
            report(context[CoroutineName]?.name, (job ?: this).javaClass, failure)
        }
    }

    /** Reports the failure of code that has no coroutine in the loop. */
    fun report(name: String?, code: Class<*>, failure: Throwable) {
        val coroutine = start(name, code) {}
        coroutine.finish()
        coroutine.report(failure)
    }

    private fun runningOf(context: CoroutineContext, frame: Any): Running {
        val likely = resumed
        if (likely != null && likely.job === context[Job]) {
            return likely
        }
        val job = checkNotNull(ownerOf(context)) {
            "A coroutine needs a Job to wait in a game loop. Start it with launch or async."
        }
        return running[job] ?: adopt(job, context, frame)
    }

    /**
     * Returns the job of the `launch` or `async` that a context belongs to. Functions such as
     * `withTimeout` and `coroutineScope` make jobs of their own, which are frames of their caller.
     */
    private fun ownerOf(context: CoroutineContext): Job? {
        var job = context[Job]
        while (job is CoroutineStackFrame) {
            val caller = (job.callerFrame as? Continuation<*>)?.context ?: break
            if (caller[ContinuationInterceptor] !== this) break
            job = caller[Job] ?: break
        }
        return job
    }

    private fun adopt(job: Job, context: CoroutineContext, frame: Any): Running {
        val coroutine = start(context[CoroutineName]?.name, codeOf(frame, job)) {
            job.cancel(CancellationException("The loop stopped the coroutine"))
        }
        return Running(job, coroutine).also { running[job] = it }
    }

    /** Returns the class of the outermost frame, which is the block that was given to `launch`. */
    private fun codeOf(innermost: Any, job: Job?): Class<*> =
        generateSequence(innermost) { (it as? CoroutineStackFrame)?.callerFrame }
            .takeWhile { it === innermost || it !== job }
            .last()
            .javaClass

    override fun toString(): String = "GameLoop($description)"

    /** A suspension until a routine has ended. It is also the handler of its own cancellation. */
    private inner class Wait(
        val owner: Running,
        private val continuation: CancellableContinuation<Unit>,
    ) : ExternalCoroutine.IWaiter,
        (Throwable?) -> Unit {
        override fun resume(failure: Throwable?) {
            resumed = owner
            owner.step { resumeWith(failure) }
        }

        private fun resumeWith(failure: Throwable?) {
            with(continuation) {
                when {
                    failure == null -> resumeUndispatched(Unit)
                    !isCancelled -> resumeUndispatchedWithException(failure)
                    failure !is CancellationException -> owner.coroutine.report(failure)
                }
            }
        }

        override fun invoke(cause: Throwable?) = owner.watch().coroutine.cancel(this)
    }
}
