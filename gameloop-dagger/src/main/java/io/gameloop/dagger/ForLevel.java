package io.gameloop.dagger;

import jakarta.inject.Qualifier;
import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Qualifies the bindings that belong to a level: its sets of elements and plugins, its starter, and
 * the {@code String} that names it. On a scope annotation, it tells gameloop-dagger-compiler that
 * the systems of that scope belong to a level.
 */
@Qualifier
@Documented
@Retention(RetentionPolicy.RUNTIME)
public @interface ForLevel {}
