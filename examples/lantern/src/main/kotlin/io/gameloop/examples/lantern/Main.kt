package io.gameloop.examples.lantern

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration
import io.gameloop.host.IUpdateAdapter
import io.gameloop.libgdx.GdxAdapter
import java.nio.file.Path

fun main() = play(Path.of(System.getProperty("user.home"), ".lantern", "quick-save.json"))

/** Opens the window, and returns when it has closed. */
fun play(saveFile: Path, onBuilt: (GameComponent) -> Unit = {}) {
    val window = Lwjgl3ApplicationConfiguration().apply {
        setTitle("Lantern")
        setWindowedMode(Canvas.WIDTH.toInt(), Canvas.HEIGHT.toInt())
        setForegroundFPS(60)
        disableAudio(true)
    }
    // The adapter builds the game once OpenGL is there, so constructors may create textures.
    val adapter = GdxAdapter { host: IUpdateAdapter ->
        DaggerGameComponent.factory().create(host, saveFile).also(onBuilt).starter()
    }
    Lwjgl3Application(adapter.failFast(), window)
}
