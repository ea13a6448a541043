package io.gameloop.benchmarks.events;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One event, published to listeners of its class. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and then calls the set-up.
public class PublishBenchmark {
  @Param public Bus bus;

  @Param({"1", "10"})
  public int listeners;

  private Publisher publisher;

  @Setup
  public void subscribe() {
    publisher = new Publisher(bus, listeners);
  }

  @TearDown
  public void check() {
    publisher.check();
  }

  @Benchmark
  @OperationsPerInvocation(Bus.BATCH)
  public void publish() {
    publisher.publishBatch();
  }
}
