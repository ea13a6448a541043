package io.gameloop.dagger;

import io.gameloop.GameScope;
import jakarta.inject.Qualifier;
import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Qualifies the {@link GameScope} inside which a level opens, such as that of a scene or of another
 * level. The level is disabled and closed together with that scope. Pass the scope to the level's
 * factory with {@code BindsInstance}. If none is bound, the level opens directly on the loop.
 */
@Qualifier
@Documented
@Retention(RetentionPolicy.RUNTIME)
public @interface ParentScope {}
