package io.gameloop;

/**
 * An element that prepares or resets itself before play. It is never ticked or rendered before its
 * first init has finished.
 */
@FunctionalInterface
public interface IGameInitListener extends IGameElement {
  /**
   * Called on the loop thread, in element order, before the first start, at each restart, and when
   * this element is added to an initialized game. If it fails, the transition fails; if the element
   * was being added to an initialized game, the element is removed instead.
   *
   * @param transition lets this listener wait for slow work; its scope closes before the next init
   */
  void onInit(Transition transition);
}
