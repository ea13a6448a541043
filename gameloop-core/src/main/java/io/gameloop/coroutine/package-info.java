/**
 * Coroutines, for behaviour that spans several frames. A {@link io.gameloop.coroutine.Routine}
 * describes the behaviour, a scheduler's {@code startCoroutine} method runs it, and a {@link
 * io.gameloop.coroutine.CoroutineHandle} controls that run. Channel pauses, time scales and scopes
 * apply to coroutines exactly as they do to timers.
 */
@NullMarked
package io.gameloop.coroutine;

import org.jspecify.annotations.NullMarked;
