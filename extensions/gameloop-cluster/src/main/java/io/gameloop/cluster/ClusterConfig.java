package io.gameloop.cluster;

import static java.util.Objects.requireNonNull;

import io.gameloop.save.SaveFormat;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** The settings of one node. It is immutable: each {@code with} method returns a copy. */
public final class ClusterConfig {
  private static final Duration LONGEST = Duration.ofDays(1);
  private static final Duration SHORTEST_CALL_TIMEOUT = Duration.ofSeconds(30);
  private static final ClusterConfig DEFAULTS = new ClusterConfig(new Values());

  private final Values values;

  private ClusterConfig(Values values) {
    this.values = values;
  }

  /** {@return the settings of a lone node, on loopback and a free port, with no message types} */
  public static ClusterConfig defaults() {
    return DEFAULTS;
  }

  /**
   * Sets where this node listens, which is also where the others reach it. An address that is not
   * loopback needs {@link #withTls} or {@link #withTrustedNetwork}.
   *
   * @param host a name, an IPv4 address, or an IPv6 address in square brackets
   * @param port the port, or 0 for a free one
   * @return a copy with that address
   * @throws IllegalArgumentException if either is malformed, or if the host is a wildcard
   */
  public ClusterConfig withAddress(String host, int port) {
    Address address = new Address(requireNonNull(host, "host"), port);
    if (host.equals("0.0.0.0") || host.equals("[::]")) {
      throw new IllegalArgumentException(
          "Other nodes cannot reach this one at " + host + ". Give the machine's own address.");
    }
    return with(copy -> copy.address = address);
  }

  /**
   * Sets the nodes to ask for the cluster. Give every node the same list, with each host spelt as
   * in that node's {@link #withAddress}. If none of the others answers, the first in the list, and
   * only that one, founds the cluster. With no seeds a node founds its own.
   *
   * @param hostsAndPorts each as {@code host:port}
   * @return a copy with those seeds in place of any others
   * @throws IllegalArgumentException if one is malformed
   */
  public ClusterConfig withSeeds(String... hostsAndPorts) {
    List<Address> seeds = List.of(hostsAndPorts).stream().map(Address::parse).distinct().toList();
    return with(copy -> copy.seeds = seeds);
  }

  /**
   * Lists the commands and events that may pass between nodes. No other type is ever decoded. A
   * type goes by its {@code @JsonTypeName}, or else by its simple name.
   *
   * @param types concrete types, or sealed ones, which stand for all their subtypes
   * @return a copy that lists these as well as those listed before
   * @throws IllegalArgumentException if a type is abstract and not sealed, or if two share a name
   */
  public ClusterConfig withMessages(Class<?>... types) {
    MessageTypes messages = values.messages.with(List.of(types));
    return with(copy -> copy.messages = messages);
  }

  /**
   * Sets the format of checkpoints, with its migrations. Its mapper also encodes the messages.
   *
   * @param format the format; {@link SaveFormat#defaults()} by default
   * @return a copy with that format
   */
  public ClusterConfig withSaveFormat(SaveFormat format) {
    requireNonNull(format, "format");
    return with(copy -> copy.saveFormat = format);
  }

  /**
   * Sets how much play a crash may lose. Each room is written to the store once in that time.
   *
   * @param interval from 100 ms to a day; 2 seconds by default
   * @return a copy with that interval
   * @throws IllegalArgumentException if it is out of range
   */
  public ClusterConfig withCheckpointInterval(Duration interval) {
    checkRange(interval, "interval", Duration.ofMillis(100));
    return with(copy -> copy.checkpointInterval = interval);
  }

  /**
   * Sets about how long a node may be silent before its rooms go to the others. A node that stalls
   * for that long, as in a garbage collection, is evicted.
   *
   * @param timeout from 1 second to a day; 6 seconds by default
   * @return a copy with that timeout
   * @throws IllegalArgumentException if it is out of range
   */
  public ClusterConfig withFailureTimeout(Duration timeout) {
    checkRange(timeout, "timeout", Duration.ofSeconds(1));
    return with(copy -> copy.failureTimeout = timeout);
  }

  /**
   * Encrypts the traffic between nodes, and has each end prove itself to the other. Host names are
   * not checked, so any certificate that the context trusts admits its holder: trust only an
   * authority that you keep for this cluster.
   *
   * @param mutual has this node's key, and trusts the others'
   * @return a copy that uses TLS
   */
  public ClusterConfig withTls(SSLContext mutual) {
    requireNonNull(mutual, "mutual");
    return with(copy -> copy.tls = mutual);
  }

  /**
   * Allows addresses other than loopback without TLS. Whoever can reach this node's port can then
   * join the cluster, and read and command every room.
   *
   * @return a copy that allows that
   */
  public ClusterConfig withTrustedNetwork() {
    return with(copy -> copy.trustedNetwork = true);
  }

  /** Lets a test see a timeout without waiting half a minute. */
  ClusterConfig withCallTimeout(Duration timeout) {
    return with(copy -> copy.callTimeout = timeout);
  }

  /** Lets a test put a proxy in front of the node. */
  ClusterConfig withPekkoSettings(String hocon) {
    return with(copy -> copy.pekkoSettings = hocon);
  }

  Address address() {
    return values.address;
  }

  List<Address> seeds() {
    return values.seeds;
  }

  MessageTypes messages() {
    return values.messages;
  }

  SaveFormat saveFormat() {
    return values.saveFormat;
  }

  Duration checkpointInterval() {
    return values.checkpointInterval;
  }

  Duration failureTimeout() {
    return values.failureTimeout;
  }

  /** How long a call waits for its room. It has to outlast the recovery from a crash. */
  Duration callTimeout() {
    if (values.callTimeout != null) {
      return values.callTimeout;
    }
    Duration recoveries = values.failureTimeout.multipliedBy(5);
    return recoveries.compareTo(SHORTEST_CALL_TIMEOUT) > 0 ? recoveries : SHORTEST_CALL_TIMEOUT;
  }

  @Nullable SSLContext tls() {
    return values.tls;
  }

  String pekkoSettings() {
    return values.pekkoSettings;
  }

  /** Refuses to speak to a network in the clear, unless that has been asked for. */
  void checkSecured() {
    if (values.tls != null || values.trustedNetwork) {
      return;
    }
    for (Address each : Stream.concat(Stream.of(address()), seeds().stream()).toList()) {
      if (!each.isLoopback()) {
        throw new IllegalArgumentException(
            each
                + " is not a loopback address, and whoever reaches a node's port can command every"
                + " room. Use withTls, or withTrustedNetwork if only your nodes can reach it.");
      }
    }
  }

  private static void checkRange(Duration value, String name, Duration least) {
    if (requireNonNull(value, name).compareTo(least) < 0 || value.compareTo(LONGEST) > 0) {
      throw new IllegalArgumentException(
          name + " must be from " + least.toMillis() + " ms to a day, but is " + value);
    }
  }

  private ClusterConfig with(Consumer<Values> change) {
    Values copy = values.clone();
    change.accept(copy);
    return new ClusterConfig(copy);
  }

  /** Changed only before the config that holds it is made. */
  private static final class Values implements Cloneable {
    Address address = new Address("127.0.0.1", 0);
    List<Address> seeds = List.of();
    MessageTypes messages = MessageTypes.NONE;
    SaveFormat saveFormat = SaveFormat.defaults();
    Duration checkpointInterval = Duration.ofSeconds(2);
    Duration failureTimeout = Duration.ofSeconds(6);
    @Nullable Duration callTimeout;
    @Nullable SSLContext tls;
    boolean trustedNetwork;
    String pekkoSettings = "";

    @Override
    public Values clone() {
      try {
        return (Values) super.clone();
      } catch (CloneNotSupportedException impossible) {
        throw new AssertionError(impossible);
      }
    }
  }
}
