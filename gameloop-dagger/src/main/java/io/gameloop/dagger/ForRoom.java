package io.gameloop.dagger;

import jakarta.inject.Qualifier;
import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Qualifies a room's own sets of elements and plugins. On a scope annotation, it tells
 * gameloop-dagger-compiler that the systems of that scope belong to a room.
 */
@Qualifier
@Documented
@Retention(RetentionPolicy.RUNTIME)
public @interface ForRoom {}
