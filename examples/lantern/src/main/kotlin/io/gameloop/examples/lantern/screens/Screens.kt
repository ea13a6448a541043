package io.gameloop.examples.lantern.screens

import com.badlogic.gdx.Gdx
import com.badlogic.gdx.Input.Keys
import io.gameloop.GameSystem
import io.gameloop.IGameStartedListener
import io.gameloop.Transition
import io.gameloop.engine.SceneLayer
import io.gameloop.engine.SceneManager
import io.gameloop.examples.lantern.Canvas
import io.gameloop.examples.lantern.CaveComponent
import io.gameloop.examples.lantern.QuickSave
import io.gameloop.inject.GameLoopStarter
import jakarta.inject.Inject
import jakarta.inject.Singleton

/** Every way from one screen to another. */
@Singleton
@GameSystem
class Screens @Inject constructor(
    private val scenes: SceneManager,
    private val canvas: Canvas,
    private val quickSave: QuickSave,
    private val caves: CaveComponent.Factory,
) : IGameStartedListener {
    private val toMenu = Choice(Keys.M, "Main menu", ::showMenu)

    override fun onStartGame(transition: Transition) = showMenu()

    private fun showMenu() {
        val choices = listOfNotNull(
            Choice(Keys.ENTER, "New game") { enterCave() },
            resumeSaved(),
            Choice(Keys.Q, "Quit") { Gdx.app.exit() },
        )
        scenes.popAll()
        scenes.push(Menu(canvas, "LANTERN", SceneLayer.OPAQUE, choices))
    }

    fun showPause() {
        val choices = listOf(Choice(Keys.ESCAPE, "Resume") { scenes.pop() }, toMenu)
        scenes.push(Menu(canvas, "Paused", SceneLayer.OVERLAY, choices))
    }

    fun showEnd(title: String) {
        scenes.push(Menu(canvas, title, SceneLayer.OVERLAY, listOfNotNull(resumeSaved(), toMenu)))
    }

    private fun resumeSaved() =
        Choice(Keys.F9, "Load the quick-save") { enterCave().thenRun(quickSave::load) }
            .takeIf { quickSave.exists() }

    private fun enterCave() = scenes.popAll().thenCompose {
        val cave = GameLoopStarter.scene { scope -> caves.create(scope).starter() }
        scenes.push(cave, LoadingScreen(canvas))
    }
}
