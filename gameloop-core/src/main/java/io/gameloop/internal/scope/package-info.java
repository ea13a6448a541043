/** The one notion of ownership that the loop, its scopes and its scenes share. */
@NullMarked
package io.gameloop.internal.scope;

import org.jspecify.annotations.NullMarked;
