package io.gameloop.examples.lantern.cave

import com.badlogic.gdx.graphics.Color
import com.badlogic.gdx.math.MathUtils
import com.badlogic.gdx.math.Vector2
import io.gameloop.GameLoopChannels.GAMEPLAY
import io.gameloop.GameSystem
import io.gameloop.IGameFixedTickable
import io.gameloop.IGameRenderable
import io.gameloop.IGameSaveable
import io.gameloop.dagger.LevelScoped
import io.gameloop.examples.lantern.Canvas
import io.gameloop.examples.lantern.screens.Screens
import jakarta.inject.Inject

/** Each bat circles its roost. A touch ends the game. */
@LevelScoped
@GameSystem(channel = GAMEPLAY, after = [Player::class])
class Bats @Inject constructor(
    map: CaveMap,
    private val player: Player,
    private val screens: Screens,
    private val canvas: Canvas,
) : IGameFixedTickable,
    IGameRenderable,
    IGameSaveable<Bats.State> {
    @JvmRecord
    data class State(val seconds: Float)

    val roosts by lazy { map.find('b') }
    private val bat = Vector2()
    private var seconds = 0f
    private var lastStep = 0f

    private fun locate(index: Int, time: Float): Vector2 =
        bat.set(40f, 0f).rotateRad(2 * time + index).add(roosts[index])

    override fun fixedTick(fixedDeltaTime: Float) {
        lastStep = fixedDeltaTime
        seconds += fixedDeltaTime
        if (roosts.indices.any { player.touches(locate(it, seconds)) }) {
            screens.showEnd("The bats got you")
        }
    }

    override fun render(alpha: Float) = canvas.draw {
        val time = seconds - (1 - alpha) * lastStep
        val flap = 4 * MathUtils.sin(20 * time)
        for (index in roosts.indices) {
            val at = locate(index, time)
            box(at.x - 15, at.y + flap - 2, 30f, 4f, Color.PURPLE)
            disc(at.x, at.y, 7f, Color.VIOLET)
        }
    }

    override fun getSaveKey() = "bats"

    override fun getSaveType() = State::class.java

    override fun save() = State(seconds)

    override fun restore(state: State) {
        seconds = state.seconds
    }
}
