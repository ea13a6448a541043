package io.gameloop.testkit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the field that holds a container's {@code GameLoop}. The {@link GameLoopExtension} then
 * drives and watches that loop instead of creating one, and leaves it open.
 *
 * <p>The field is read after every extension's {@code beforeEach} callback, so after injection, and
 * before any {@code @BeforeEach} method. A destroyed loop is ignored if another annotated field
 * holds an open one, and otherwise fails the test. To advance the loop, the container must use
 * {@code IUpdateAdapter.MANUAL}.
 *
 * <p>The loop is watched until the top-level test class ends. An error that it reports while its
 * container closes fails the test that is running then, or else the class.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Driven {}
