/**
 * The interface between {@code io.gameloop.inject} and the start-up that {@code io.gameloop.engine}
 * implements. The start-up needs the plugin interfaces, so only its interface can live here.
 */
@NullMarked
package io.gameloop.internal.startup;

import org.jspecify.annotations.NullMarked;
