/**
 * Everything a game's systems touch: the {@linkplain io.gameloop.IGameLoop loop}, the {@linkplain
 * io.gameloop.IGameElement element interfaces} it calls, and the handles it gives back.
 *
 * <p>An interface that you implement or inject starts with {@code I}. What the loop hands back does
 * not.
 *
 * <h2 id="threads">Threads</h2>
 *
 * <p>One thread at a time holds a loop, and every callback runs on that <em>loop thread</em>, so
 * game state needs no locks. Every method here may be called from any thread, and checks its
 * arguments there. On the loop thread a call takes effect in place. From another thread it joins
 * one queue, in order, which the next frame runs; until then getters do not show it. When 1,048,576
 * such calls are waiting, the next throws {@link java.util.concurrent.RejectedExecutionException}.
 *
 * <h2 id="futures">Futures</h2>
 *
 * <p>A loop's futures complete on the loop thread, and continuations attached by then run there.
 * Blocking on an unfinished one inside any loop's callback could never end, so {@code join} and
 * {@code get} throw {@link java.lang.IllegalStateException} there. Elsewhere on the loop thread
 * they run the loop's queue while they wait.
 *
 * <h2 id="errors">Errors</h2>
 *
 * <p>A callback that throws is <em>reported</em>: logged, and passed to {@link
 * io.gameloop.IGameLoop#onError}. The frame goes on. A null argument throws {@link
 * java.lang.NullPointerException} naming the parameter.
 */
@NullMarked
package io.gameloop;

import org.jspecify.annotations.NullMarked;
