/**
 * What can be seen of a running loop, as immutable values that any thread may keep. The loop makes
 * them: do not implement these interfaces, which may gain methods.
 */
@NullMarked
package io.gameloop.diagnostics;

import org.jspecify.annotations.NullMarked;
