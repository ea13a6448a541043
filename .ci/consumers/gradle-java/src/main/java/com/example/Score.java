package com.example;

/** Has nothing to do with Dagger. Its annotation has source retention. */
final class Score {
  @Override
  public String toString() {
    return "0 points";
  }
}
