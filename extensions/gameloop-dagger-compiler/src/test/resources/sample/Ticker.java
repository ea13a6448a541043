package sample;

import io.gameloop.IUpdateable;
import java.util.ArrayList;
import java.util.List;

abstract class Ticker implements IUpdateable {
  static final List<String> TICKS = new ArrayList<>();

  @Override
  public void onUpdate() {
    TICKS.add(getClass().getSimpleName());
  }
}
