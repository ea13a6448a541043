package io.gameloop.examples.matchserver;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A proxy on loopback that can lose its connections without telling either end. */
final class Cable implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final List<Socket> lost = new CopyOnWriteArrayList<>();
  private volatile boolean cut;

  Cable(int target) throws IOException {
    threads.submit(
        () -> {
          while (true) {
            Socket near = listener.accept();
            if (cut) {
              near.close();
              continue;
            }
            Socket far = new Socket(InetAddress.getLoopbackAddress(), target);
            sockets.addAll(List.of(near, far));
            threads.submit(() -> carry(near, far));
            threads.submit(() -> carry(far, near));
          }
        });
  }

  int port() {
    return listener.getLocalPort();
  }

  /** The open connections fall silent for good, and new ones fail until {@link #mend}. */
  void cut() {
    cut = true;
    lost.addAll(sockets);
  }

  void mend() {
    cut = false;
  }

  private long carry(Socket from, Socket to) throws IOException {
    byte[] buffer = new byte[8192];
    long total = 0;
    for (int count; (count = from.getInputStream().read(buffer)) >= 0; total += count) {
      if (!lost.contains(from)) {
        to.getOutputStream().write(buffer, 0, count);
      }
    }
    if (!lost.contains(from)) {
      to.shutdownOutput();
    }
    return total;
  }

  @Override
  public void close() throws IOException {
    listener.close();
    for (Socket socket : sockets) {
      socket.close();
    }
    threads.shutdownNow();
  }
}
