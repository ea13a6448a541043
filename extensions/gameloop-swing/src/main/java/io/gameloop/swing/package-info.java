/** Runs a loop on Swing's event thread. */
@NullMarked
package io.gameloop.swing;

import org.jspecify.annotations.NullMarked;
