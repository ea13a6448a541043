package io.gameloop.testkit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the field that holds a container's {@code GameLoop}. The {@link GameLoopExtension} then
 * drives and watches that loop instead of making one, and leaves it open.
 *
 * <p>The field is read after injection and before any {@code @BeforeEach} method. To advance the
 * loop, the container must use {@code IUpdateAdapter.MANUAL}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Driven {}
