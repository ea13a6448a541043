/**
 * Runs routines. A coroutine is a tree of fibers, each with its own stack on the heap, so neither
 * waiting nor nesting uses the Java stack.
 */
@NullMarked
package io.gameloop.internal.coroutine;

import org.jspecify.annotations.NullMarked;
