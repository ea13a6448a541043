/** Times frames and systems, and tells Flight Recorder of them. */
@NullMarked
package io.gameloop.internal.monitor;

import org.jspecify.annotations.NullMarked;
