/**
 * A live web page for a loop or for a server's rooms: see {@link
 * io.gameloop.debugger.GameDebugger}.
 */
@NullMarked
package io.gameloop.debugger;

import org.jspecify.annotations.NullMarked;
