/**
 * The data behind a {@code Routine}. This package lies below {@code io.gameloop.coroutine}, which
 * builds that data, and so the interpreter can read it without its being API.
 */
@NullMarked
package io.gameloop.internal.routine;

import org.jspecify.annotations.NullMarked;
