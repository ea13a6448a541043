package io.gameloop.kotlin

import io.gameloop.GameScope
import io.gameloop.runtime.GameLoop
import io.gameloop.testkit.GameLoopTest
import io.gameloop.testkit.TestLoop
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.BeforeEach
import java.time.Duration

/** A started game with one scope, and a list of what has happened. */
@GameLoopTest
abstract class GameTest {
    protected lateinit var game: TestLoop
    protected lateinit var loop: GameLoop
    protected lateinit var level: GameScope
    protected val calls = mutableListOf<Any?>()

    @BeforeEach
    fun startGame(game: TestLoop) {
        this.game = game.start()
        loop = game.loop()
        level = loop.openScope("level")
    }

    /** Plays frames of 10 ms. */
    protected fun play(millis: Long) =
        game.advance(Duration.ofMillis(millis), Duration.ofMillis(10))

    protected fun assertCalls(vararg expected: Any?) {
        assertThat(calls).containsExactly(*expected)
    }

    protected inline fun <T> noteEnd(name: String, block: () -> T): T = try {
        block()
    } finally {
        calls += name
    }
}
