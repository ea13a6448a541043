/**
 * The rules that every container must follow, as tests that a container's module inherits. Start
 * with {@link io.gameloop.testkit.contract.ContainerContract}.
 */
@NullMarked
package io.gameloop.testkit.contract;

import org.jspecify.annotations.NullMarked;
