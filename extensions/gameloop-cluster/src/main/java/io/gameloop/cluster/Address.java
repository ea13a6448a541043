package io.gameloop.cluster;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a node listens. An IPv6 host is in square brackets, as Pekko has it. */
record Address(String host, int port) {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9._-]+|\\[[0-9A-Fa-f:.]+]");
  private static final Pattern HOST_AND_PORT = Pattern.compile("(.+):([1-9][0-9]{0,4})");

  Address {
    if (!NAME.matcher(host).matches()) {
      throw new IllegalArgumentException(
          "The host must be a name, an IPv4 address or an IPv6 address in square brackets, but is "
              + Text.quote(host));
    }
    if (port < 0 || port > 65_535) {
      throw new IllegalArgumentException("The port must be from 0 to 65535, but is " + port);
    }
  }

  static Address parse(String hostAndPort) {
    Matcher parts = HOST_AND_PORT.matcher(hostAndPort);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "A seed must be written as host:port, but is " + Text.quote(hostAndPort));
    }
    return new Address(parts.group(1), Integer.parseInt(parts.group(2)));
  }

  /** A name that does not resolve could come to mean any machine, so it does not count. */
  boolean isLoopback() {
    try {
      return InetAddress.getByName(host).isLoopbackAddress();
    } catch (UnknownHostException unknown) {
      return false;
    }
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}
