/**
 * Who holds the loop, and how other threads reach it. The other internal packages are
 * single-threaded code that runs under this one's hold.
 */
@NullMarked
package io.gameloop.internal.thread;

import org.jspecify.annotations.NullMarked;
