package io.gameloop;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives an element its channel and its place in the {@linkplain IGameElement order}. Put it on the
 * element's class, a superclass, or the {@code @Provides} or {@code @Bean} method that makes it. A
 * value given to {@link IGameRegistry#add add} or {@link IGameRegistry#register register} wins.
 *
 * <p>A container registers its singleton elements with or without this annotation. With it, an
 * element that is not a singleton fails start-up, where it would otherwise silently never tick.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface GameSystem {
  /**
   * The channel whose pause and time scale the element obeys.
   *
   * @return a non-blank, case-sensitive name
   */
  String channel() default GameLoopChannels.DEFAULT;

  /**
   * Its priority: among elements whose rules are met, the highest runs first.
   *
   * @return any number, usually one of {@link GameLoopPriority}
   */
  int priority() default GameLoopPriority.NORMAL;

  /**
   * It runs before every other element that is an instance of one of these, whatever their
   * priorities. A rule that matches nothing is met.
   *
   * @return classes or interfaces
   */
  Class<?>[] before() default {};

  /**
   * It runs after every other element that is an instance of one of these, whatever their
   * priorities. A rule that matches nothing is met.
   *
   * @return classes or interfaces
   */
  Class<?>[] after() default {};

  /**
   * Whether containers register it.
   *
   * @return false for an element that the game adds itself, such as each bullet
   */
  boolean autoRegister() default true;
}
