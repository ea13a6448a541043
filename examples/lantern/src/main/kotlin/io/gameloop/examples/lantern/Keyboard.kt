package io.gameloop.examples.lantern

import com.badlogic.gdx.Gdx
import com.badlogic.gdx.InputAdapter
import com.badlogic.gdx.utils.IntSet
import io.gameloop.GameScope
import io.gameloop.GameSystem
import io.gameloop.IGameEvents
import io.gameloop.IGameInitListener
import io.gameloop.Transition
import jakarta.inject.Inject
import jakarta.inject.Singleton

class KeyPressed(val key: Int)

/** Publishes each press as an event, and knows which keys are held. */
@Singleton
@GameSystem
class Keyboard @Inject constructor(private val events: IGameEvents) :
    InputAdapter(),
    IGameInitListener {
    private val held = IntSet()

    override fun onInit(transition: Transition) {
        Gdx.input.inputProcessor = this
    }

    override fun keyDown(key: Int): Boolean {
        held.add(key)
        events.publish(KeyPressed(key))
        return true
    }

    override fun keyUp(key: Int): Boolean = held.remove(key)

    /** Returns -1, 0 or 1 for a pair of opposite keys. */
    fun axis(minus: Int, plus: Int): Int = held.contains(plus).compareTo(held.contains(minus))
}

/** Binds a key until the scope closes. A scene that another has covered hears no keys. */
fun GameScope.onKey(key: Int, action: () -> Unit) {
    subscribe(KeyPressed::class.java) { if (it.key == key) action() }
}
