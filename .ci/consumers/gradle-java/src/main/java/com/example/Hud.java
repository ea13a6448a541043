package com.example;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;

@Singleton
final class Hud extends Ticker {
  @Inject
  Hud() {}
}
