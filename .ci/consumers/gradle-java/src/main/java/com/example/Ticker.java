package com.example;

import io.gameloop.GameSystem;
import io.gameloop.IUpdateable;

/** Its subclasses are systems only by inheritance, which an incremental build must not forget. */
@GameSystem
abstract class Ticker implements IUpdateable {
  @Override
  public void onUpdate() {
    System.out.println(getClass().getSimpleName());
  }
}
