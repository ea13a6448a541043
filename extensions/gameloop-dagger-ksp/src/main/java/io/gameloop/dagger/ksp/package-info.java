/** The KSP processor that generates Dagger modules from {@code @GameSystem} classes. */
@NullMarked
package io.gameloop.dagger.ksp;

import org.jspecify.annotations.NullMarked;
