package io.gameloop.examples.lantern.cave

import com.badlogic.gdx.graphics.Color
import io.gameloop.GameLoopChannels.GAMEPLAY
import io.gameloop.GameSystem
import io.gameloop.IGameEvents
import io.gameloop.IGameFixedTickable
import io.gameloop.IGameRenderable
import io.gameloop.IGameSaveable
import io.gameloop.dagger.LevelScoped
import io.gameloop.examples.lantern.Canvas
import io.gameloop.examples.lantern.Notice
import io.gameloop.examples.lantern.screens.Screens
import jakarta.inject.Inject

/** The embers to gather, and the door that opens when the player has them all. */
@LevelScoped
@GameSystem(channel = GAMEPLAY, after = [CaveMap::class], before = [Player::class])
class Embers @Inject constructor(
    map: CaveMap,
    private val player: Player,
    private val screens: Screens,
    private val events: IGameEvents,
    private val canvas: Canvas,
) : IGameFixedTickable,
    IGameRenderable,
    IGameSaveable<Embers.State> {
    @JvmRecord
    data class State(val taken: Set<Int>)

    val places by lazy { map.find('*') }
    val door by lazy { map.find('D').single() }
    private var taken = emptySet<Int>()

    val left: Int get() = places.indices.count { it !in taken }

    override fun fixedTick(fixedDeltaTime: Float) {
        for (index in places.indices) {
            if (index !in taken && player.touches(places[index])) {
                taken += index
                events.publish(Notice(if (left == 0) "The door is open" else "An ember!"))
            }
        }
        if (left == 0 && player.touches(door)) screens.showEnd("You found the way out")
    }

    override fun render(alpha: Float) = canvas.draw {
        box(door.x - 12, door.y - 15, 24f, 34f, if (left == 0) Color.LIME else Color.FIREBRICK)
        places.forEachIndexed { index, at ->
            if (index !in taken) disc(at.x, at.y, 6f, Color.ORANGE)
        }
    }

    override fun getSaveKey() = "embers"

    override fun getSaveType() = State::class.java

    override fun save() = State(taken)

    override fun restore(state: State) {
        taken = state.taken
    }
}
