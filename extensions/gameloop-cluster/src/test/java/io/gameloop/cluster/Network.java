package io.gameloop.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Puts a proxy in front of each node, and can cut one node off from the others. Each node has a
 * loopback address of its own, from which it also connects, so that a proxy knows both ends.
 */
final class Network implements AutoCloseable {
  private final List<ServerSocket> proxies = new CopyOnWriteArrayList<>();
  private final Set<InetAddress> cutOff = ConcurrentHashMap.newKeySet();

  /** Returns the port of a new proxy for a node's port. */
  int expose(InetAddress node, int port) throws IOException {
    ServerSocket proxy = new ServerSocket(0, 50, node);
    proxies.add(proxy);
    background(
        () -> {
          while (!proxy.isClosed()) {
            Socket caller = proxy.accept();
            background(() -> relay(caller, node, port));
          }
        });
    return proxy.getLocalPort();
  }

  /** Holds up all that a node sends and is sent, and closes nothing, as a dead switch would. */
  void cut(InetAddress node) {
    cutOff.add(node);
  }

  void heal() {
    cutOff.clear();
  }

  private void relay(Socket caller, InetAddress node, int port)
      throws IOException, InterruptedException {
    try (caller;
        Socket callee = new Socket(node, port)) {
      List<InetAddress> ends = List.of(caller.getInetAddress(), node);
      background(() -> copy(callee, caller, ends));
      copy(caller, callee, ends);
    }
  }

  private void copy(Socket from, Socket to, List<InetAddress> ends)
      throws IOException, InterruptedException {
    try (from;
        to) {
      to.setTcpNoDelay(true);
      InputStream in = from.getInputStream();
      byte[] buffer = new byte[1 << 16];
      for (int length = 0; length >= 0; ) {
        to.getOutputStream().write(buffer, 0, length);
        length = in.read(buffer);
        while (ends.stream().anyMatch(cutOff::contains)) {
          Thread.sleep(25);
        }
      }
    }
  }

  private interface Work {
    void run() throws IOException, InterruptedException;
  }

  private static void background(Work work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (IOException | InterruptedException closed) {
                // A node has gone, or the test is over.
              }
            },
            "proxy");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void close() throws IOException {
    heal();
    for (ServerSocket proxy : proxies) {
      proxy.close();
    }
  }
}
