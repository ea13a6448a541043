package io.gameloop.examples.lantern.cave

import com.badlogic.gdx.Gdx
import com.badlogic.gdx.graphics.Pixmap
import com.badlogic.gdx.graphics.Texture
import com.badlogic.gdx.math.Vector2
import io.gameloop.GameSystem
import io.gameloop.IGameInitListener
import io.gameloop.IGameRenderable
import io.gameloop.Transition
import io.gameloop.dagger.LevelScoped
import io.gameloop.examples.lantern.Canvas
import io.gameloop.examples.lantern.toTexture
import io.gameloop.kotlin.waitFor
import jakarta.inject.Inject
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import kotlin.random.Random
import kotlin.time.Duration.Companion.seconds

/** The walls and the floor, from `cave.txt`. The loading screen shows until they are ready. */
@LevelScoped
@GameSystem
class CaveMap @Inject constructor(private val canvas: Canvas) :
    IGameInitListener,
    IGameRenderable {
    /** From the bottom up, as the screen's y axis goes. */
    private lateinit var rows: List<String>
    private lateinit var picture: Texture

    override fun onInit(transition: Transition) = transition.waitFor {
        launch { delay(0.8.seconds) } // A loading screen that only flashes is worse than none.
        rows = withContext(Dispatchers.IO) {
            Gdx.files.internal("cave.txt").readString("UTF-8").trim().lines().reversed()
        }
        // After withContext this is the render thread again, so it may use OpenGL.
        picture = withContext(Dispatchers.Default) { paint() }.toTexture()
        transition.scope().own(AutoCloseable(picture::dispose))
    }

    private fun paint(): Pixmap {
        val pixels = Pixmap(rows[0].length * TILE, rows.size * TILE, Pixmap.Format.RGB888)
        val grain = Random(1)
        for (x in 0..<pixels.width step 5) {
            for (y in 0..<pixels.height step 5) {
                val rock = if (isWall(x.toFloat(), y.toFloat())) 0.55f else 0.22f
                val shade = rock + 0.05f * grain.nextFloat()
                pixels.setColor(shade, 0.85f * shade, 0.7f * shade, 1f)
                pixels.fillRectangle(x, pixels.height - 5 - y, 5, 5)
            }
        }
        return pixels
    }

    /** Whatever is outside the map is a wall too. */
    fun isWall(x: Float, y: Float): Boolean =
        (rows.getOrNull(y.toInt() / TILE)?.getOrNull(x.toInt() / TILE) ?: '#') == '#'

    /** Returns the middle of each tile that has a symbol. */
    fun find(symbol: Char): List<Vector2> = rows.flatMapIndexed { y, row ->
        row.indices.filter { row[it] == symbol }.map { x -> Vector2(x + 0.5f, y + 0.5f) }
    }.onEach { it.scl(TILE.toFloat()) }

    override fun render(alpha: Float) = canvas.draw {
        image(picture, 0f, 0f, picture.width.toFloat(), picture.height.toFloat())
    }

    private companion object {
        const val TILE = 30
    }
}
