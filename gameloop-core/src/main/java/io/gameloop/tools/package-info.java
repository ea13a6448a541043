/**
 * What tools such as {@code gameloop-save} need in order to save, restore, record and replay a
 * loop. <b>It is for tools, not for games</b>, which should use that module.
 *
 * <p>The loop gives and takes plain objects here. Encoding them is the tool's job. Start from
 * {@link io.gameloop.tools.LoopTools}.
 *
 * <p>{@link io.gameloop.tools.ExternalCoroutine} is what {@code gameloop-kotlin} builds on.
 */
@NullMarked
package io.gameloop.tools;

import org.jspecify.annotations.NullMarked;
