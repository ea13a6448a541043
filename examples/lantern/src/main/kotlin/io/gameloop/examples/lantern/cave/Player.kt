package io.gameloop.examples.lantern.cave

import com.badlogic.gdx.Input.Keys
import com.badlogic.gdx.graphics.Color
import com.badlogic.gdx.math.Vector2
import io.gameloop.GameLoopChannels.GAMEPLAY
import io.gameloop.GameSystem
import io.gameloop.IGameFixedTickable
import io.gameloop.IGameInitListener
import io.gameloop.IGameRenderable
import io.gameloop.IGameSaveable
import io.gameloop.Transition
import io.gameloop.dagger.LevelScoped
import io.gameloop.examples.lantern.Canvas
import io.gameloop.examples.lantern.Keyboard
import jakarta.inject.Inject

/** Walks in fixed steps, and is drawn between the last two. */
@LevelScoped
@GameSystem(channel = GAMEPLAY, after = [CaveMap::class])
class Player @Inject constructor(
    private val map: CaveMap,
    private val keyboard: Keyboard,
    private val canvas: Canvas,
) : IGameInitListener,
    IGameFixedTickable,
    IGameRenderable,
    IGameSaveable<Player.State> {
    /** As a record, it needs no Kotlin module for Jackson. */
    @JvmRecord
    data class State(val x: Float, val y: Float)

    val position = Vector2()
    val drawnAt = Vector2()
    private val previous = Vector2()
    private val move = Vector2()

    override fun onInit(transition: Transition) {
        val start = map.find('P').single()
        restore(State(start.x, start.y))
    }

    override fun fixedTick(fixedDeltaTime: Float) {
        previous.set(position)
        move.x = keyboard.axis(Keys.LEFT, Keys.RIGHT).toFloat()
        move.y = keyboard.axis(Keys.DOWN, Keys.UP).toFloat()
        move.setLength(SPEED * fixedDeltaTime)
        if (fits(position.x + move.x, position.y)) position.x += move.x
        if (fits(position.x, position.y + move.y)) position.y += move.y
    }

    private fun fits(x: Float, y: Float) = !map.isWall(x - RADIUS, y - RADIUS) &&
        !map.isWall(x + RADIUS, y - RADIUS) &&
        !map.isWall(x - RADIUS, y + RADIUS) &&
        !map.isWall(x + RADIUS, y + RADIUS)

    fun touches(thing: Vector2) = position.dst(thing) < 2 * RADIUS

    override fun render(alpha: Float) = canvas.draw {
        drawnAt.set(previous).lerp(position, alpha)
        disc(drawnAt.x, drawnAt.y, RADIUS, Color.CYAN)
    }

    override fun getSaveKey() = "player"

    override fun getSaveType() = State::class.java

    override fun save() = State(position.x, position.y)

    override fun restore(state: State) {
        previous.set(position.set(state.x, state.y))
    }

    private companion object {
        const val RADIUS = 9f
        const val SPEED = 150f
    }
}
