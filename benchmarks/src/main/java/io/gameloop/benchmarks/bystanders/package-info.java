/** What work costs among many things that have no part in it. */
@NullMarked
package io.gameloop.benchmarks.bystanders;

import org.jspecify.annotations.NullMarked;
