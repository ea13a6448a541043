/** Checks arguments, and logs and reports what goes wrong. */
@NullMarked
package io.gameloop.internal.error;

import org.jspecify.annotations.NullMarked;
