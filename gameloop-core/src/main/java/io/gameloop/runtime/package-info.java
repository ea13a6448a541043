/** The loop itself and its configuration, for the code that makes, drives and closes one. */
@NullMarked
package io.gameloop.runtime;

import org.jspecify.annotations.NullMarked;
