package io.gameloop.examples.balls.play;

import io.gameloop.examples.balls.Controls;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;

/** Turns key events into controls and steering. */
final class Keyboard extends KeyAdapter {
  private final Controls controls;
  private final Set<Integer> held = new HashSet<>();

  Keyboard(Controls controls) {
    this.controls = controls;
  }

  @Override
  public void keyPressed(KeyEvent event) {
    if (!held.add(event.getKeyCode())) {
      return; // A held key repeats, but it is one press.
    }
    for (Key key : Key.values()) {
      if (key.code == event.getKeyCode()) {
        key.press(controls);
      }
    }
    steer();
  }

  @Override
  public void keyReleased(KeyEvent event) {
    held.remove(event.getKeyCode());
    steer();
  }

  /** A window without focus is not told when its keys come up. */
  void releaseAll() {
    held.clear();
    steer();
  }

  private void steer() {
    controls.steer(
        Boolean.compare(held.contains(KeyEvent.VK_RIGHT), held.contains(KeyEvent.VK_LEFT)));
  }
}
