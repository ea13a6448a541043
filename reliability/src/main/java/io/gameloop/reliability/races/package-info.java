/** Races between two threads, for jcstress. An outcome that a test does not list fails it. */
@NullMarked
package io.gameloop.reliability.races;

import org.jspecify.annotations.NullMarked;
