package com.example

import io.gameloop.host.IUpdateAdapter

/** Plays one frame, in which each system prints its name. */
fun main() {
    val game = DaggerGame.factory().create(IUpdateAdapter.MANUAL)
    game.starter().start().use { it.loop().step(1) }
}
