package io.gameloop.kotlin

import io.gameloop.engine.IGameScene
import io.gameloop.engine.SceneManager
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test

class TransitionTest : GameTest() {
    private fun enter(block: suspend CoroutineScope.() -> Unit) =
        SceneManager.of(loop).push(IGameScene { it.waitFor(block) })

    @Test
    fun waitsForTheBlockAndItsChildrenOnUnscaledTimeInAPause() {
        loop.pauseAsync()
        loop.timeScale = 0f
        val entered = enter {
            withTimeoutOrNull(50) { awaitCancellation() }
            launch { delay(50) }
        }
        play(90)
        assertThat(entered).isNotDone()
        play(10)
        assertThat(entered).isCompleted()
    }

    @Test
    fun blockThatNeverSuspendsNeedsNoFrame() {
        assertThat(enter { calls += "ran" }).isCompleted()
        assertCalls("ran")
    }

    @Test
    fun blockMayLoadOnAnotherThread() {
        game.await(enter { calls += withContext(Dispatchers.IO) { "map" } to loop.isLoopThread })
        assertCalls("map" to true)
    }

    @Test
    fun failureOfTheBlockIsTheListeners() {
        val entered = enter {
            awaitFrames()
            error("broken")
        }
        play(10)
        assertThat(entered).isCompletedExceptionally()
        val error = game.takeErrors().single()
        assertThat(error.callback()).isEqualTo("onEnter")
        assertThat(error.cause()).hasMessage("broken")
    }

    @Test
    fun abandonedBlockIsCancelledAndItsFailingCleanUpIsReported() {
        enter {
            launch { noteEnd("child") { delay(1000) } }
            try {
                awaitCancellation()
            } finally {
                error("broken")
            }
        }.cancel(false)
        assertCalls("child")
        assertThat(game.takeErrors().single().cause()).hasMessage("broken")
    }
}
