package io.gameloop;

/**
 * The marker interface of all objects that a loop calls. A class implements one subinterface for
 * each phase or transition that it takes part in, and is then {@linkplain IGameRegistry#add added}
 * to a loop, by hand or by a container.
 *
 * <h2>Order</h2>
 *
 * <p>All elements of a loop are in a single order, whatever their channels. Among the elements
 * whose {@link GameSystem#before before} and {@link GameSystem#after after} rules are met, the one
 * with the highest priority comes next. Elements of equal priority run in the order in which they
 * were registered. Every phase follows this order, and so do the init, start, pause and resume
 * listeners. Stop and destroy listeners run in reverse order.
 *
 * <h2>Lifecycle</h2>
 *
 * <p>However and whenever an element is added, the calls to its listeners always match this
 * pattern, and an init comes before the first start:
 *
 * <pre>{@code
 * (init | start (pause resume)* pause? stop)* destroy
 * }</pre>
 *
 * <p>Every callback runs on the loop thread. If one throws, the exception is {@linkplain
 * IGameLoop#onError reported} and the frame continues.
 */
public interface IGameElement {}
