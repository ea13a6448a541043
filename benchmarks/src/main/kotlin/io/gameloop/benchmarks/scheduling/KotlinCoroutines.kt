package io.gameloop.benchmarks.scheduling

import io.gameloop.kotlin.awaitFrames
import io.gameloop.kotlin.launch
import io.gameloop.runtime.GameLoop
import kotlinx.coroutines.delay

/** The suspending code of the benchmarks, which cannot be written in Java. */
object KotlinCoroutines {
    @JvmStatic
    fun eachFrame(loop: GameLoop, action: Runnable) {
        loop.launch {
            while (true) {
                awaitFrames()
                action.run()
            }
        }
    }

    @JvmStatic
    fun afterEachDelay(loop: GameLoop, millis: Long, action: Runnable) {
        loop.launch {
            while (true) {
                delay(millis)
                action.run()
            }
        }
    }
}
