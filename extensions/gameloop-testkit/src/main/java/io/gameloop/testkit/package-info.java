/**
 * Support for testing a game without threads or sleeps. Start with {@link
 * io.gameloop.testkit.GameLoopTest}.
 */
@NullMarked
package io.gameloop.testkit;

import org.jspecify.annotations.NullMarked;
