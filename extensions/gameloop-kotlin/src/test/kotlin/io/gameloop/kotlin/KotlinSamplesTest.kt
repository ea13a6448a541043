package io.gameloop.kotlin

import io.gameloop.GameLoopChannels.GAMEPLAY
import io.gameloop.GameScope
import io.gameloop.GameState
import io.gameloop.IGameResumedListener
import io.gameloop.IGameStartedListener
import io.gameloop.Transition
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.filter
import kotlinx.coroutines.flow.launchIn
import kotlinx.coroutines.flow.onEach
import kotlinx.coroutines.withTimeoutOrNull
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test
import kotlin.time.Duration.Companion.seconds

/** The samples of docs/kotlin.md. */
class KotlinSamplesTest : GameTest() {
    class Answer(val text: String)

    class Hit(val damage: Int)

    class Guard(private val say: (String) -> Unit) : IGameStartedListener {
        override fun onStartGame(transition: Transition) {
            val scope = transition.scope()
            scope.launch(GAMEPLAY, name = "guard") {
                try {
                    delay(2.seconds)
                    say("Who goes there?")
                    val answer = withTimeoutOrNull(5.seconds) { scope.awaitEvent<Answer>() }
                    say(if (answer?.text == "friend") "Pass." else "Alarm!")
                } finally {
                    say("The guard leaves.")
                }
            }
        }
    }

    class Armour(level: GameScope) {
        private val coroutines = level.openCoroutineScope(GAMEPLAY)
        var dents = 0

        init {
            level.events<Hit>().filter { it.damage > 5 }.onEach { dents++ }.launchIn(coroutines)
        }
    }

    private fun show(text: String) {
        calls += text
    }

    @Test
    fun guard() {
        loop.add(Guard(::show))
        play(3000)
        loop.publish(Answer("friend"))
        play(10)
        assertCalls("Who goes there?", "Pass.", "The guard leaves.")
    }

    @Test
    fun armour() {
        val armour = Armour(level)
        listOf(Hit(9), Hit(1), Hit(6)).forEach(loop::publish)
        play(10)
        assertThat(armour.dents).isEqualTo(2)
    }

    @Test
    fun countdown() {
        val getReady = IGameResumedListener { transition ->
            transition.waitFor {
                for (count in 3 downTo 1) {
                    show("$count")
                    delay(1.seconds)
                }
            }
        }
        loop.add(getReady)
        play(10)
        loop.pauseAsync()
        loop.resumeAsync()
        play(2990)
        assertThat(loop.state).isEqualTo(GameState.PAUSE)
        play(10)
        assertThat(loop.state).isEqualTo(GameState.PLAY)
        assertCalls("3", "2", "1")
    }
}
