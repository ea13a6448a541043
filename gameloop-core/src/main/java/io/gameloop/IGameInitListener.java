package io.gameloop;

/**
 * An element that prepares or resets itself before play. It is never ticked or rendered before its
 * first init is done.
 */
@FunctionalInterface
public interface IGameInitListener extends IGameElement {
  /**
   * Called on the loop thread, in element order: before the first start, at each restart, and on
   * joining an initialized game. A failure here fails the transition, or removes an element that
   * was joining.
   *
   * @param transition takes slow work; its scope closes before the next init
   */
  void onInit(Transition transition);
}
