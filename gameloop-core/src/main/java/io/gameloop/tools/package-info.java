/**
 * What tools such as {@code gameloop-save} need in order to save, restore, record and replay a
 * loop. <b>It is for tools, not for games</b>, which should use that module.
 *
 * <p>The loop gives and takes plain objects here. Encoding them is the tool's job. Start from
 * {@link io.gameloop.tools.LoopTools}.
 */
@NullMarked
package io.gameloop.tools;

import org.jspecify.annotations.NullMarked;
