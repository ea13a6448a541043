/** Measures frames and systems, and writes their Flight Recorder events. */
@NullMarked
package io.gameloop.internal.monitor;

import org.jspecify.annotations.NullMarked;
