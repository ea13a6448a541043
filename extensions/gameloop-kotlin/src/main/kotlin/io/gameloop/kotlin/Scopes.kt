package io.gameloop.kotlin

import io.gameloop.IGameRegistry
import io.gameloop.IGameScheduler
import io.gameloop.Transition
import io.gameloop.kotlin.internal.LoopDispatcher
import io.gameloop.runtime.CoroutineTools
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineName
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.async
import kotlinx.coroutines.launch
import java.util.concurrent.CompletableFuture
import kotlin.coroutines.EmptyCoroutineContext

/**
 * Launches a coroutine that belongs to this loop or scope. Any thread may call it. On the loop
 * thread, the coroutine runs up to its first suspension before this function returns.
 *
 * The coroutine and its children run on the loop thread, and only while their channel and scope
 * run. Their `delay` and `withTimeout` count the channel's time. Closing the scope cancels them,
 * and their `finally` blocks run before the close ends. A failure is reported to the loop.
 *
 * @param channel the channel whose time is counted, or null for the scope's default
 * @param name its name in snapshots, saves and reports, beside the class of [block]
 * @return the job, which is cancelled without running if the scope is closed
 * @throws IllegalArgumentException if the channel is blank
 */
public fun IGameScheduler.launch(
    channel: String? = null,
    name: String? = null,
    block: suspend CoroutineScope.() -> Unit,
): Job = CoroutineScope(dispatcher(channel).context)
    .launch(name?.let(::CoroutineName) ?: EmptyCoroutineContext, block = block)

/**
 * Opens a [CoroutineScope] whose coroutines behave as those of [IGameScheduler.launch] do. The
 * failure of one does not cancel the others. Any thread may call it.
 *
 * It lasts until this loop or scope closes, or until you cancel it. So keep it in a property, and
 * do not open one for each coroutine.
 *
 * @param channel the channel whose time is counted, or null for the scope's default
 * @throws IllegalArgumentException if the channel is blank
 * @throws IllegalStateException if the scope is closed or the loop is destroyed
 */
public fun IGameScheduler.openCoroutineScope(channel: String? = null): CoroutineScope {
    val dispatcher = dispatcher(channel)
    val job = SupervisorJob()
    // Unlike a resource, a child scope can be given back, and a loop can have one too.
    val lifetime = registryOf(this).openScope("CoroutineScope")
    lifetime.own(AutoCloseable { job.cancel(CancellationException("The scope was closed")) })
    job.invokeOnCompletion { lifetime.closeAsync() }
    return CoroutineScope(dispatcher.context + job)
}

/**
 * Runs a suspending block, and delays the transition until the block and its children have ended.
 * Like a routine that a transition waits for, it counts unscaled frame time in every state of the
 * game, so the loop must be receiving frames.
 *
 * If the block fails, the listener counts as having failed. If the loop stops waiting, the block is
 * cancelled.
 *
 * @throws IllegalStateException if the listener and its work have already ended
 */
public fun Transition.waitFor(block: suspend CoroutineScope.() -> Unit) {
    val ended = CompletableFuture<Unit>()
    waitFor(ended)
    val dispatcher = LoopDispatcher(toString()) { name, code, onStop ->
        CoroutineTools.start(this, name, code, onStop)
    }
    CoroutineScope(dispatcher.context).async(block = block).invokeOnCompletion { failure ->
        when {
            failure == null -> ended.complete(Unit)

            !isCancelled -> ended.completeExceptionally(failure)

            // The transition has moved on, and would not hear of a clean-up that failed.
            failure !is CancellationException -> dispatcher.report(null, block.javaClass, failure)
        }
    }
}

private fun IGameScheduler.dispatcher(channel: String?): LoopDispatcher {
    require(channel == null || channel.isNotBlank()) { "channel must not be blank" }
    val scope = registryOf(this)
    return LoopDispatcher(channel ?: "default channel") { name, code, onStop ->
        CoroutineTools.start(scope, channel, name, code, onStop)
    }
}

private fun registryOf(loopOrScope: Any): IGameRegistry {
    require(loopOrScope is IGameRegistry) {
        "${loopOrScope.javaClass.name} is neither a GameLoop nor one of its scopes"
    }
    return loopOrScope
}
