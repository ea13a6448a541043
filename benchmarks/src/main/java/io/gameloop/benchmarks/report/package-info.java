/** Turns the rounds of a run into intervals, verdicts, tables and a chart. */
@NullMarked
package io.gameloop.benchmarks.report;

import org.jspecify.annotations.NullMarked;
