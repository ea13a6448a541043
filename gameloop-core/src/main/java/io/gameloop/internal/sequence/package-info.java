/**
 * Runs work that has several steps and may wait between them: the game's transitions, scene changes
 * and start-ups. The position of such work is kept on the heap, not on the stack, so it can wait
 * for frames, and a shutdown hook can finish it for a thread that is inside {@code System.exit}.
 */
@NullMarked
package io.gameloop.internal.sequence;

import org.jspecify.annotations.NullMarked;
