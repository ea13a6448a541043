package io.gameloop.examples.lantern.screens

import com.badlogic.gdx.graphics.Color
import com.badlogic.gdx.math.MathUtils
import io.gameloop.IGameRenderable
import io.gameloop.IGameTickable
import io.gameloop.Transition
import io.gameloop.engine.IGameScene
import io.gameloop.engine.SceneLayer
import io.gameloop.examples.lantern.Canvas

/** A spinner, which turns for as long as the next scene takes to enter. */
class LoadingScreen(private val canvas: Canvas) :
    IGameScene,
    IGameTickable,
    IGameRenderable {
    private var degrees = 0f

    override fun sceneLayer() = SceneLayer.OPAQUE

    override fun onEnter(transition: Transition) {
        transition.scope().add(this)
    }

    override fun tick(deltaTime: Float) {
        degrees -= 360f * deltaTime
    }

    override fun render(alpha: Float) = canvas.draw {
        for (dot in 0..5) {
            val angle = degrees - 40f * dot
            val x = Canvas.WIDTH / 2 + 30f * MathUtils.cosDeg(angle)
            disc(x, 300f + 30f * MathUtils.sinDeg(angle), 2f + dot, Color.GOLD)
        }
        text("Lighting the lantern", top = 230f)
    }
}
