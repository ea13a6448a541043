package io.gameloop.examples.balls.play;

import io.gameloop.examples.balls.Controls;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;

/** Turns key events into controls and steering. */
final class Keyboard extends KeyAdapter {
  private final Controls controls;
  private final SaveSlot slot;
  private final Set<Integer> held = new HashSet<>();

  Keyboard(Controls controls, SaveSlot slot) {
    this.controls = controls;
    this.slot = slot;
  }

  @Override
  public void keyPressed(KeyEvent event) {
    if (!held.add(event.getKeyCode())) {
      return; // A held key repeats, but it is one press.
    }
    for (Key key : Key.values()) {
      if (key.code == event.getKeyCode()) {
        press(key);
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

  private void press(Key key) {
    switch (key) {
      case DROP -> controls.dropBall();
      case START -> controls.start();
      case MENU -> controls.toggleMenu();
      case DIALOG -> controls.toggleDialog();
      case FREEZE -> controls.toggleGameplay();
      case SLOW -> controls.toggleSlowMotion();
      case RESTART -> controls.restart();
      case SAVE -> slot.save();
      case LOAD -> slot.load(this::steer);
    }
  }

  private void steer() {
    controls.steer(
        Boolean.compare(held.contains(KeyEvent.VK_RIGHT), held.contains(KeyEvent.VK_LEFT)));
  }
}
