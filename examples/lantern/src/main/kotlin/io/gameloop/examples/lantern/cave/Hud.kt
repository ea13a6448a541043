package io.gameloop.examples.lantern.cave

import com.badlogic.gdx.Input.Keys
import com.badlogic.gdx.graphics.Color
import com.badlogic.gdx.utils.Align
import io.gameloop.GameLoopChannels.UI
import io.gameloop.GameSystem
import io.gameloop.IGameRenderable
import io.gameloop.IGameStartedListener
import io.gameloop.Transition
import io.gameloop.dagger.LevelScoped
import io.gameloop.examples.lantern.Canvas
import io.gameloop.examples.lantern.Notice
import io.gameloop.examples.lantern.QuickSave
import io.gameloop.examples.lantern.onKey
import io.gameloop.examples.lantern.screens.Screens
import io.gameloop.kotlin.events
import io.gameloop.kotlin.launch
import jakarta.inject.Inject
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.collectLatest
import kotlin.time.Duration.Companion.seconds

/** The score, the notices, and the keys that are not for walking. */
@LevelScoped
@GameSystem(channel = UI, after = [Darkness::class])
class Hud @Inject constructor(
    private val embers: Embers,
    private val intro: Intro,
    private val screens: Screens,
    private val quickSave: QuickSave,
    private val canvas: Canvas,
) : IGameStartedListener,
    IGameRenderable {
    private var notice = ""

    override fun onStartGame(transition: Transition) {
        val scope = transition.scope()
        scope.onKey(Keys.ESCAPE, screens::showPause)
        scope.onKey(Keys.F9, quickSave::load)
        // A coroutine cannot be saved, so the cutscene could not go on after a load.
        scope.onKey(Keys.F5) { if (!intro.isPlaying) quickSave.save() }
        scope.launch(name = "notices") {
            scope.events<Notice>().collectLatest {
                notice = it.text
                delay(3.seconds)
                notice = ""
            }
        }
    }

    override fun render(alpha: Float) = canvas.draw {
        if (!intro.isPlaying) {
            text("Embers left: ${embers.left}", top = 518f, color = Color.GOLD, align = Align.left)
            text(KEYS, top = 518f, size = 1f, color = Color.GRAY, align = Align.right)
        }
        text(notice, top = 70f)
    }

    private companion object {
        const val KEYS = "[Arrows] Walk    [F5] Save    [F9] Load    [Escape] Pause"
    }
}
