package io.gameloop.benchmarks.bystanders;

/** The pieces of work that should cost the same among few bystanders and among many. */
enum Task {
  RULE("Add and remove an element that 20,000 run after"),
  COMMAND("A command, among 20,000 handlers of other types"),
  PAUSE("Pause and resume a channel, among 20,000 listeners in others"),
  EVENT("An event, among 20,000 subscriptions to other types"),
  SUBSCRIBE("Subscribe and close, among 20,000 subscriptions"),
  SCOPE("Open and close a scope, among 20,000"),
  DISABLE("Disable and enable a scope, among 20,000"),
  TIMER("Make and fire a scope's timer, among 20,000 scopes' timers"),
  SCENE("Push and pop a scene, among 20,000 elements");

  final String work;

  Task(String work) {
    this.work = work;
  }
}
