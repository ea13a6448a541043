/**
 * Saves a running game, restores it exactly, and records and replays its runs. Start from {@link
 * io.gameloop.save.GameSaves}.
 */
@NullMarked
package io.gameloop.save;

import org.jspecify.annotations.NullMarked;
