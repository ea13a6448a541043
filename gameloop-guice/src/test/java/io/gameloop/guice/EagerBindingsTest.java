package io.gameloop.guice;

import com.google.inject.Stage;

/** The same bindings, with every singleton built before the starter exists. */
class EagerBindingsTest extends BindingsTest {
  @Override
  Stage stage() {
    return Stage.PRODUCTION;
  }
}
