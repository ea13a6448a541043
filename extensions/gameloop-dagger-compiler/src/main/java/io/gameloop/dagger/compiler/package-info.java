/** The annotation processor that generates Dagger modules from {@code @GameSystem} classes. */
@NullMarked
package io.gameloop.dagger.compiler;

import org.jspecify.annotations.NullMarked;
