/** A Spring Boot server on which each match is a room with a loop of its own. */
@NullMarked
package io.gameloop.examples.matchserver;

import org.jspecify.annotations.NullMarked;
