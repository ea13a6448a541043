/**
 * Behaviour that spans frames. A {@link io.gameloop.coroutine.Routine} describes it, a scheduler's
 * {@code startCoroutine} runs it, and a {@link io.gameloop.coroutine.CoroutineHandle} controls that
 * run. Coroutines obey channel pause, time scale and scopes exactly as timers do.
 */
@NullMarked
package io.gameloop.coroutine;

import org.jspecify.annotations.NullMarked;
