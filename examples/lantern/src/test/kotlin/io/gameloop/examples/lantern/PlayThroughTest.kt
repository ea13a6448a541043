package io.gameloop.examples.lantern

import com.badlogic.gdx.Gdx
import com.badlogic.gdx.Input.Keys
import com.badlogic.gdx.graphics.Color
import com.badlogic.gdx.graphics.Pixmap
import com.badlogic.gdx.graphics.PixmapIO
import io.gameloop.GamePhase
import io.gameloop.engine.SceneManager
import io.gameloop.examples.lantern.screens.LoadingScreen
import io.gameloop.examples.lantern.screens.Menu
import io.gameloop.kotlin.awaitEvent
import io.gameloop.kotlin.awaitFixedSteps
import io.gameloop.kotlin.awaitUntil
import io.gameloop.kotlin.launch
import io.gameloop.runtime.GameLoop
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.withTimeout
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertNotEquals
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir
import java.nio.file.Path
import kotlin.time.Duration.Companion.seconds

/** Plays the game in a real window, and leaves a picture of each screen in `build/screenshots`. */
class PlayThroughTest {
    private lateinit var loop: GameLoop
    private val topScene get() = SceneManager.of(loop).stack.lastOrNull()

    @Test
    fun everyScreenShowsAndAQuickSaveComesBack(@TempDir folder: Path) {
        var outcome: Result<Unit>? = null
        play(folder.resolve("save.json")) { game ->
            loop = game.starter().loop()
            loop.launch("Test") {
                outcome = runCatching { withTimeout(30.seconds) { playThrough() } }
                Gdx.app.exit()
            }
        }
        checkNotNull(outcome) { "The window closed early" }.getOrThrow()
    }

    private suspend fun playThrough() {
        awaitUntil { topScene is Menu }
        assertTrue(screenshot("menu").shows(Color.GOLD), "the title")

        press(Keys.ENTER)
        awaitUntil { topScene is LoadingScreen }
        assertTrue(screenshot("loading").shows(Color.GOLD), "the spinner")

        awaitUntil { topScene !is LoadingScreen }
        val cutscene = screenshot("cutscene")
        assertTrue(cutscene.shows(Color.CYAN), "the player")
        assertTrue(loop.snapshot().coroutines().any { "intro" in it.routine() }, "the cutscene")

        press(Keys.ENTER)
        holding(Keys.RIGHT) { loop.awaitEvent<Notice> { it.text == "An ember!" } }
        press(Keys.F5)
        assertEquals("Saved", loop.awaitEvent<Notice>().text)
        val saved = screenshot("saved").find(Color.CYAN)
        assertNotEquals(cutscene.find(Color.CYAN), saved, "the player has walked")

        holding(Keys.LEFT) { awaitFixedSteps(20) }
        assertNotEquals(saved, screenshot("walked").find(Color.CYAN), "the player has walked back")

        press(Keys.ESCAPE)
        val paused = screenshot("paused")
        assertTrue(paused.shows(Color.GOLD) && !paused.shows(Color.CYAN), "the shaded overlay")

        press(Keys.M)
        awaitUntil { (topScene as? Menu)?.title == "LANTERN" }
        press(Keys.F9)
        assertEquals("Loaded", loop.awaitEvent<Notice>().text)
        assertEquals(saved, screenshot("loaded").find(Color.CYAN), "the player is back")
    }

    private fun press(key: Int) {
        Gdx.input.inputProcessor.keyDown(key)
        Gdx.input.inputProcessor.keyUp(key)
    }

    private suspend fun holding(key: Int, wait: suspend () -> Unit) {
        Gdx.input.inputProcessor.keyDown(key)
        wait()
        Gdx.input.inputProcessor.keyUp(key)
        awaitFixedSteps(2) // The player is drawn between the last two steps.
    }

    private class Screenshot(private val pixels: IntArray) {
        /** Returns the index of the first pixel of a colour, or -1. */
        fun find(color: Color) = pixels.indexOf(Color.rgb888(color))

        fun shows(color: Color) = find(color) >= 0
    }

    private suspend fun screenshot(name: String): Screenshot {
        val width = Gdx.graphics.backBufferWidth
        val height = Gdx.graphics.backBufferHeight
        val taken = CompletableDeferred<Pixmap>()
        val picture = loop.hook(GamePhase.RENDER, "screenshot") {
            if (taken.isActive) taken.complete(Pixmap.createFromFrameBuffer(0, 0, width, height))
        }.use { taken.await() }
        // The window ignores the frame buffer's alpha, so the file must too.
        for (alpha in 3..<4 * width * height step 4) picture.pixels.put(alpha, -1)
        PixmapIO.writePNG(Gdx.files.local("build/screenshots/$name.png"), picture, 1, true)
        val pixels = IntArray(width * height) { picture.getPixel(it % width, it / width) ushr 8 }
        picture.dispose()
        return Screenshot(pixels)
    }
}
