/** Channels: which of them run, and how their time passes. */
@NullMarked
package io.gameloop.internal.channel;

import org.jspecify.annotations.NullMarked;
