package io.gameloop.examples.lantern.cave

import com.badlogic.gdx.graphics.Color
import com.badlogic.gdx.graphics.Pixmap
import com.badlogic.gdx.math.Interpolation
import com.badlogic.gdx.math.Vector2
import io.gameloop.GameSystem
import io.gameloop.IGameDestroyListener
import io.gameloop.IGameRenderable
import io.gameloop.dagger.LevelScoped
import io.gameloop.examples.lantern.Canvas
import io.gameloop.examples.lantern.toTexture
import jakarta.inject.Inject

/** Covers the cave, except for a circle of light. */
@LevelScoped
@GameSystem(after = [Bats::class])
class Darkness @Inject constructor(player: Player, private val canvas: Canvas) :
    IGameRenderable,
    IGameDestroyListener {
    /** The point that the light follows. */
    var light: Vector2 = player.drawnAt

    private val shade = Pixmap(256, 256, Pixmap.Format.RGBA8888).apply {
        for (x in 0..<width) {
            for (y in 0..<height) {
                val distance = Vector2.dst(x + 0.5f, y + 0.5f, 128f, 128f)
                val dark = Interpolation.smooth.apply(((distance - 6) / 20).coerceIn(0f, 1f))
                drawPixel(x, y, Color.rgba8888(0f, 0f, 0f, 0.85f * dark))
            }
        }
    }.toTexture()

    override fun render(alpha: Float) = canvas.draw {
        val reach = Canvas.WIDTH
        image(shade, light.x - reach, light.y - reach, 2 * reach, 2 * reach)
    }

    override fun onDestroy() = shade.dispose()
}
