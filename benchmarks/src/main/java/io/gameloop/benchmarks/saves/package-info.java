/** What saving, restoring, recording and replaying cost. */
@NullMarked
package io.gameloop.benchmarks.saves;

import org.jspecify.annotations.NullMarked;
