/** Runs a loop on the JavaFX application thread. */
@NullMarked
package io.gameloop.javafx;

import org.jspecify.annotations.NullMarked;
