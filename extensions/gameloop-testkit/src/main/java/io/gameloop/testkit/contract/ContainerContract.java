package io.gameloop.testkit.contract;

/**
 * The rules that every container must follow, as JUnit Jupiter tests. Extend this class, and
 * implement the methods that build a game, a level and a room from a {@link Blueprint} with your
 * container.
 *
 * <p>The tests cover what the container binds, which systems it registers and in what order, its
 * start and close, levels, rooms, plugins, scenes, events, conditions, fixed channels and manual
 * scopes. If a start fails, the method that builds the container may throw the failure, and may
 * wrap it. A test is skipped if the subclass declares that its container cannot follow that rule,
 * for example through {@code hasBindingNames()}. Later versions may add tests, and methods that
 * have default implementations.
 *
 * @param <C> the container's own type, such as an injector, a component or a context
 */
public abstract class ContainerContract<C> extends GameplayRules<C> {
  /** Constructor for use by subclasses. */
  protected ContainerContract() {}
}
