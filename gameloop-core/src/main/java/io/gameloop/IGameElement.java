package io.gameloop;

/**
 * Something a loop calls. A class implements any number of this marker's subinterfaces, one for
 * each phase or transition that it cares about, and is then {@linkplain IGameRegistry#add added} by
 * hand or by a container.
 *
 * <h2>Order</h2>
 *
 * <p>There is one order over all of a loop's elements, whatever their channels. Of the elements
 * whose {@link GameSystem#before before} and {@link GameSystem#after after} rules are met, the next
 * is the one with the highest priority; ties go by order of registration. Every phase, and the
 * init, start, pause and resume listeners, follow it. Stop and destroy listeners run in reverse.
 *
 * <h2>Life</h2>
 *
 * <p>However and whenever an element is added, its listeners hear this and nothing else, with an
 * init before the first start:
 *
 * <pre>{@code
 * (init | start (pause resume)* pause? stop)* destroy
 * }</pre>
 *
 * <p>Every callback runs on the loop thread. One that throws is {@linkplain IGameLoop#onError
 * reported}, and the frame goes on.
 */
public interface IGameElement {}
