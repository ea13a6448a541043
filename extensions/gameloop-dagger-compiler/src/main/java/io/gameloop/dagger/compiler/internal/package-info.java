/**
 * What the javac processor and the KSP processor share: which modules are generated, and which
 * faults are reported. Each of the two implements {@link
 * io.gameloop.dagger.compiler.internal.Compilation} and the symbols for its compiler. This package
 * is not API, and may change in any release.
 */
@NullMarked
package io.gameloop.dagger.compiler.internal;

import org.jspecify.annotations.NullMarked;
