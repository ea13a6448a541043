package io.gameloop.examples.lantern.cave

import com.badlogic.gdx.Input.Keys
import com.badlogic.gdx.graphics.Color
import com.badlogic.gdx.math.Interpolation
import com.badlogic.gdx.math.Vector2
import io.gameloop.GameLoopChannels.CUTSCENE
import io.gameloop.GameLoopChannels.GAMEPLAY
import io.gameloop.GameSystem
import io.gameloop.IGameChannels
import io.gameloop.IGameRenderable
import io.gameloop.IGameStartedListener
import io.gameloop.Transition
import io.gameloop.dagger.LevelScoped
import io.gameloop.examples.lantern.Canvas
import io.gameloop.examples.lantern.GameLoaded
import io.gameloop.examples.lantern.onKey
import io.gameloop.kotlin.awaitFrames
import io.gameloop.kotlin.launch
import jakarta.inject.Inject
import kotlinx.coroutines.delay
import kotlin.time.Duration.Companion.seconds

/** The opening cutscene. However it ends, by a skip or by leaving the cave, `finally` tidies up. */
@LevelScoped
@GameSystem(channel = CUTSCENE, after = [Darkness::class])
class Intro @Inject constructor(
    private val channels: IGameChannels,
    private val darkness: Darkness,
    private val player: Player,
    private val embers: Embers,
    private val bats: Bats,
    private val canvas: Canvas,
) : IGameStartedListener,
    IGameRenderable {
    private val spotlight = Vector2()
    private var caption = ""

    var isPlaying = false
        private set

    override fun onStartGame(transition: Transition) {
        val scope = transition.scope()
        val cutscene = scope.launch(name = "intro") {
            try {
                isPlaying = true
                channels.pauseChannelAsync(GAMEPLAY)
                darkness.light = spotlight.set(player.position)
                show(player.position, "You are lost, and your lantern is burning low.")
                show(embers.places.last(), "Gather all ${embers.places.size} embers.")
                show(bats.roosts.last(), "Keep away from the bats.")
                show(embers.door, "Then this door will open.")
                moveLightTo(player.position)
            } finally {
                darkness.light = player.drawnAt
                channels.resumeChannelAsync(GAMEPLAY)
                isPlaying = false
            }
        }
        scope.onKey(Keys.ENTER) { cutscene.cancel() }
        scope.subscribe(GameLoaded::class.java) { cutscene.cancel() }
    }

    private suspend fun show(place: Vector2, text: String) {
        caption = text
        moveLightTo(place)
        delay(1.5.seconds)
    }

    private suspend fun moveLightTo(target: Vector2) {
        val from = spotlight.cpy()
        val began = channels.getChannelTimeNanos(CUTSCENE)
        do {
            awaitFrames()
            val share = ((channels.getChannelTimeNanos(CUTSCENE) - began) / 1e9f).coerceIn(0f, 1f)
            spotlight.set(from).interpolate(target, share, Interpolation.smooth)
        } while (share < 1f)
    }

    override fun render(alpha: Float) {
        if (isPlaying) {
            canvas.draw {
                text(caption, top = 528f, size = 1.4f, color = Color.GOLD)
                text("[Enter]  Skip", top = 500f, size = 1f, color = Color.GRAY)
            }
        }
    }
}
