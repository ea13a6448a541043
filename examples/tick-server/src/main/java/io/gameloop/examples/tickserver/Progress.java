package io.gameloop.examples.tickserver;

/** What is saved of a player. It is immutable, so it can go to the disk's thread. */
record Progress(int tile, int ore, int gold) {
  static final Progress NEW = new Progress(0, 0, 0);

  @Override
  public String toString() {
    return "tile " + tile + ", ore " + ore + ", gold " + gold;
  }
}
