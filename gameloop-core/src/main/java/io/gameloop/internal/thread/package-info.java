/**
 * Decides who holds the loop's lock, and how other threads reach it. The other internal packages
 * are single-threaded code that runs under this one's lock.
 */
@NullMarked
package io.gameloop.internal.thread;

import org.jspecify.annotations.NullMarked;
