package io.gameloop.examples.lantern.screens

import com.badlogic.gdx.Input.Keys
import com.badlogic.gdx.graphics.Color
import io.gameloop.IGameRenderable
import io.gameloop.Transition
import io.gameloop.engine.IGameScene
import io.gameloop.engine.SceneLayer
import io.gameloop.examples.lantern.Canvas
import io.gameloop.examples.lantern.onKey

class Choice(val key: Int, label: String, val action: () -> Unit) {
    val text = "[${Keys.toString(key)}]  $label"
}

/** A title and some choices. The scene below stands still, and shows through an overlay. */
class Menu(
    private val canvas: Canvas,
    val title: String,
    private val layer: SceneLayer,
    private val choices: List<Choice>,
) : IGameScene,
    IGameRenderable {
    override fun sceneLayer() = layer

    override fun onEnter(transition: Transition) {
        val scope = transition.scope()
        scope.add(this)
        choices.forEach { scope.onKey(it.key, it.action) }
    }

    override fun render(alpha: Float) = canvas.draw {
        box(0f, 0f, Canvas.WIDTH, Canvas.HEIGHT, SHADE)
        text(title, top = 380f, size = 3f, color = Color.GOLD)
        choices.forEachIndexed { row, choice -> text(choice.text, top = 280f - 40f * row) }
    }

    private companion object {
        val SHADE = Color(0.05f, 0.05f, 0.12f, 0.7f)
    }
}
