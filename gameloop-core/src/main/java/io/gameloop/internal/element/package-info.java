/**
 * The elements of a loop: how they are added, what their listeners hear, how they catch up with a
 * game that is under way, and how they and their scopes leave.
 */
@NullMarked
package io.gameloop.internal.element;

import org.jspecify.annotations.NullMarked;
