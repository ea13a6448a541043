/** Checks arguments, and logs and reports what goes wrong. */
@NullMarked
package io.gameloop.internal.fault;

import org.jspecify.annotations.NullMarked;
