package io.gameloop.dagger;

import io.gameloop.GameScope;
import jakarta.inject.Qualifier;
import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Qualifies the {@link GameScope} that a level opens inside, such as a scene's or another level's.
 * The level is then disabled and closed with it. Pass it to the level's factory with {@code
 * BindsInstance}; with none, the level opens straight on the loop.
 */
@Qualifier
@Documented
@Retention(RetentionPolicy.RUNTIME)
public @interface ParentScope {}
