package io.gameloop.dagger;

import jakarta.inject.Scope;
import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * One instance for each level: the scope of a subcomponent that installs {@link GameScopeModule}.
 */
@Scope
@Documented
@Retention(RetentionPolicy.RUNTIME)
public @interface LevelScoped {}
