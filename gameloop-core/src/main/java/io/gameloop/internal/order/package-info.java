/** The one order over a loop's elements, kept up to date without sorting them again. */
@NullMarked
package io.gameloop.internal.order;

import org.jspecify.annotations.NullMarked;
