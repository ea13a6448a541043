/**
 * The rules that every container follows, as tests to inherit. Start at {@link
 * io.gameloop.testkit.contract.ContainerContract}.
 */
@NullMarked
package io.gameloop.testkit.contract;

import org.jspecify.annotations.NullMarked;
