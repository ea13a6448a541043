package io.gameloop;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares an element's channel and its place in the {@linkplain IGameElement order}. Put it on the
 * element's class, on a superclass, or on the {@code @Provides} or {@code @Bean} method that
 * creates the element. A value given to {@link IGameRegistry#add add} or {@link
 * IGameRegistry#register register} overrides the annotation.
 *
 * <p>A container registers its singleton elements whether or not they have this annotation. An
 * annotated element that is not a singleton makes the start fail; without the annotation, it would
 * silently never tick.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface GameSystem {
  /**
   * Returns the channel whose pause and time scale apply to the element.
   *
   * @return a non-blank, case-sensitive name
   */
  String channel() default GameLoopChannels.DEFAULT;

  /**
   * Returns the element's priority. Among the elements whose {@code before} and {@code after} rules
   * are met, the one with the highest priority runs first.
   *
   * @return any number, usually one of {@link GameLoopPriority}
   */
  int priority() default GameLoopPriority.NORMAL;

  /**
   * Returns the types that this element runs before. It runs before every other element that is an
   * instance of one of them, whatever their priorities. A type that matches no element has no
   * effect.
   *
   * @return classes or interfaces
   */
  Class<?>[] before() default {};

  /**
   * Returns the types that this element runs after. It runs after every other element that is an
   * instance of one of them, whatever their priorities. A type that matches no element has no
   * effect.
   *
   * @return classes or interfaces
   */
  Class<?>[] after() default {};

  /**
   * The game states in which the element is ticked and rendered. They replace its channel's rule,
   * so a pause menu needs no channel setting, and {@code PLAY} alone hides an element during a
   * pause. The channel's own pause still halts it, and {@code fixedTick} still needs a running
   * channel.
   *
   * @return the states; by default none, which leaves the channel's rule in force
   * @see Registration#when
   */
  GameState[] states() default {};

  /**
   * The {@linkplain IGameManager#setSubState sub-states} in which the element is ticked and
   * rendered.
   *
   * @return the sub-states; by default none, which stands for all
   * @see Registration#when
   */
  String[] subStates() default {};

  /**
   * Returns whether containers register the element automatically.
   *
   * @return false for an element that the game adds itself, such as each bullet
   */
  boolean autoRegister() default true;
}
