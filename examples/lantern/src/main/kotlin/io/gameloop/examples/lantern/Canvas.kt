package io.gameloop.examples.lantern

import com.badlogic.gdx.graphics.Color
import com.badlogic.gdx.graphics.Pixmap
import com.badlogic.gdx.graphics.Texture
import com.badlogic.gdx.graphics.g2d.BitmapFont
import com.badlogic.gdx.graphics.g2d.SpriteBatch
import com.badlogic.gdx.utils.Align
import com.badlogic.gdx.utils.ScreenUtils
import com.badlogic.gdx.utils.viewport.FitViewport
import io.gameloop.GameLoopPriority
import io.gameloop.GameSystem
import io.gameloop.IGameDestroyListener
import io.gameloop.IGameEvents
import io.gameloop.IGameRenderable
import io.gameloop.libgdx.WindowResized
import jakarta.inject.Inject
import jakarta.inject.Singleton

/** Clears the screen before anything is rendered, and draws shapes and text for the others. */
@Singleton
@GameSystem(priority = GameLoopPriority.HIGH)
class Canvas @Inject constructor(events: IGameEvents) :
    IGameRenderable,
    IGameDestroyListener {
    val batch = SpriteBatch()
    private val viewport = FitViewport(WIDTH, HEIGHT)
    private val font = BitmapFont().apply {
        region.texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear)
    }
    private val square = whitePicture(1) { fill() }.toTexture()
    private val circle = whitePicture(65) { fillCircle(32, 32, 32) }.toTexture()

    init {
        fit(WindowResized.current())
        events.subscribe(WindowResized::class.java, ::fit)
    }

    private fun fit(size: WindowResized) = viewport.update(size.width(), size.height(), true)

    override fun render(alpha: Float) {
        ScreenUtils.clear(Color.BLACK)
        batch.projectionMatrix = viewport.camera.combined
    }

    inline fun draw(drawing: Canvas.() -> Unit) {
        batch.begin()
        drawing()
        batch.end()
    }

    fun image(
        texture: Texture,
        x: Float,
        y: Float,
        width: Float,
        height: Float,
        tint: Color = Color.WHITE,
    ) {
        batch.color = tint
        batch.draw(texture, x, y, width, height)
    }

    fun box(x: Float, y: Float, width: Float, height: Float, color: Color) =
        image(square, x, y, width, height, color)

    fun disc(x: Float, y: Float, radius: Float, color: Color) =
        image(circle, x - radius, y - radius, 2 * radius, 2 * radius, color)

    fun text(
        text: String,
        top: Float,
        size: Float = 1.2f,
        color: Color = Color.WHITE,
        align: Int = Align.center,
    ) {
        font.data.setScale(size)
        font.color = color
        font.draw(batch, text, MARGIN, top, WIDTH - 2 * MARGIN, align, true)
    }

    override fun onDestroy() = listOf(batch, font, square, circle).forEach { it.dispose() }

    private fun whitePicture(size: Int, paint: Pixmap.() -> Unit) =
        Pixmap(size, size, Pixmap.Format.RGBA8888).apply {
            setColor(Color.WHITE)
            paint()
        }

    companion object {
        const val WIDTH = 960f
        const val HEIGHT = 540f
        private const val MARGIN = 20f
    }
}

/** Moves a picture to the graphics card, which only the render thread may do. */
fun Pixmap.toTexture(): Texture = Texture(this).also {
    it.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear)
    dispose()
}
