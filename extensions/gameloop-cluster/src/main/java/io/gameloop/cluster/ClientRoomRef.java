package io.gameloop.cluster;

import static java.util.Objects.requireNonNull;

import io.gameloop.Subscription;
import io.gameloop.cluster.Message.End;
import io.gameloop.cluster.Message.Open;
import io.gameloop.cluster.Message.Read;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Checks and encodes the calls of a {@link RoomRef}, and hands them to the {@link Client}. */
final class ClientRoomRef implements RoomRef {
  private final String id;
  private final Client client;
  private final Codec codec;
  private final Listeners listeners;

  ClientRoomRef(String id, Client client, Codec codec, Executor listenerThreads) {
    this.id = id;
    this.client = client;
    this.codec = codec;
    this.listeners =
        new Listeners(id, codec, listenerThreads, changed -> client.update(id, changed));
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public CompletableFuture<Void> open() {
    return client.request(id, number -> new Open(id, client.node, number)).thenRun(() -> {});
  }

  @Override
  public CompletableFuture<Void> send(Object command) {
    return client.send(id, codec.encode(requireNonNull(command, "command")));
  }

  @Override
  public <S> CompletableFuture<S> read(String saveKey, Class<S> type) {
    RoomIds.checkText(saveKey, "saveKey");
    requireNonNull(type, "type");
    return client
        .request(id, number -> new Read(id, client.node, number, saveKey))
        .thenApply(state -> codec.decodeState(state, saveKey, type));
  }

  @Override
  public <E> Subscription subscribe(Class<E> type, Consumer<? super E> listener) {
    requireNonNull(listener, "listener");
    Set<String> names = codec.namesOfSubtypes(requireNonNull(type, "type"));
    return listeners.add(names, event -> listener.accept(type.cast(event)));
  }

  @Override
  public Subscription onRestored(Runnable listener) {
    return listeners.onRestored(requireNonNull(listener, "listener"));
  }

  @Override
  public CompletableFuture<Void> end() {
    return client.request(id, number -> new End(id, client.node, number)).thenRun(() -> {});
  }

  @Override
  public String toString() {
    return "RoomRef[" + Text.quote(id) + "]";
  }
}
