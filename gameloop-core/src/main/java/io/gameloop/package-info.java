/**
 * The types that a game's systems use: the {@linkplain io.gameloop.IGameLoop loop}, the {@linkplain
 * io.gameloop.IGameElement element interfaces} that it calls, and the handles that it returns.
 *
 * <p>The name of an interface that you implement or inject starts with {@code I}. The names of the
 * types that the loop returns do not.
 *
 * <h2 id="threads">Threads</h2>
 *
 * <p>One thread at a time runs a loop. Every callback runs on that <em>loop thread</em>, so game
 * state needs no locks. Every method in this package may be called from any thread, and checks its
 * arguments on the calling thread. On the loop thread, a call takes effect immediately. Calls from
 * other threads are put in a single queue, which the next frame runs in order; until then, getters
 * do not reflect them. When 1,048,576 such calls are waiting, the next one throws {@link
 * java.util.concurrent.RejectedExecutionException}.
 *
 * <h2 id="futures">Futures</h2>
 *
 * <p>A loop's futures complete on the loop thread, and continuations that are attached by then run
 * on it. Blocking on an incomplete future inside a callback of any loop could never end, so {@code
 * join} and {@code get} throw {@link java.lang.IllegalStateException} there. When they are called
 * on the loop thread outside a callback, they run the loop's queue while they wait.
 *
 * <h2 id="errors">Errors</h2>
 *
 * <p>When a callback throws, the exception is <em>reported</em>, which means that it is logged and
 * passed to the listeners of {@link io.gameloop.IGameLoop#onError}. The frame then continues. A
 * null argument causes a {@link java.lang.NullPointerException} that names the parameter.
 */
@NullMarked
package io.gameloop;

import org.jspecify.annotations.NullMarked;
