/** A server with 600 ms ticks, wired by Guice. Start reading at {@code ServerModule}. */
@NullMarked
package io.gameloop.examples.tickserver;

import org.jspecify.annotations.NullMarked;
