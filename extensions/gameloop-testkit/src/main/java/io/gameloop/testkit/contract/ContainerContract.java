package io.gameloop.testkit.contract;

/**
 * The rules that every container follows, as JUnit Jupiter tests. Extend it and say how your
 * container builds a game, a level and a room from a {@link Blueprint}.
 *
 * <p>The tests cover what the container binds, which systems it registers and in what order, its
 * start and close, levels, rooms, plugins and scenes. A container may throw a failed start from the
 * method that builds it, and may wrap the failure. Rules that it declares it cannot follow, such as
 * by {@code hasBindingNames()}, are skipped. Later versions may add tests, and methods that have
 * defaults.
 *
 * @param <C> the container's own type, such as an injector, a component or a context
 */
public abstract class ContainerContract<C> extends PluginRules<C> {
  /** For subclasses. */
  protected ContainerContract() {}
}
