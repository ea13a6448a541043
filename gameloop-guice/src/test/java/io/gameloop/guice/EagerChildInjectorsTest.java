package io.gameloop.guice;

import com.google.inject.Stage;

/** The same children, with every singleton built before their starters exist. */
class EagerChildInjectorsTest extends ChildInjectorsTest {
  @Override
  Stage stage() {
    return Stage.PRODUCTION;
  }
}
