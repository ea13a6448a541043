package io.gameloop.dagger;

import jakarta.inject.Scope;
import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * The scope of a subcomponent that installs {@link GameScopeModule}. A binding in this scope has
 * one instance for each level.
 */
@Scope
@Documented
@Retention(RetentionPolicy.RUNTIME)
public @interface LevelScoped {}
