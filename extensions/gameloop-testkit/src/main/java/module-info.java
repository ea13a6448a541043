/** A hand-driven loop for JUnit Jupiter, and the contract that every container passes. */
module io.gameloop.testkit {
  requires transitive io.gameloop;
  requires transitive org.junit.jupiter.api;

  exports io.gameloop.testkit;
  exports io.gameloop.testkit.contract;

  // JUnit calls the suite's tests, and a container under test inspects its systems.
  opens io.gameloop.testkit.contract;
}
