/**
 * Adapters that supply a loop with frames, from a thread of its own, a shared pool or a toolkit.
 */
@NullMarked
package io.gameloop.host;

import org.jspecify.annotations.NullMarked;
