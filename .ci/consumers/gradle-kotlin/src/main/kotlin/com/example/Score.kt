package com.example

/** Has nothing to do with Dagger. */
class Score {
    override fun toString() = "0 points"
}
