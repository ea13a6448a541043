package io.gameloop.debugger;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;

/** Answers each request. Only {@code POST action} changes anything. */
final class Routes implements HttpHandler {
  private static final String ACTION = "action";

  private final Guard guard;
  private final Loops loops;
  private final RoomList roomList;

  Routes(Guard guard, Loops loops) {
    this.guard = guard;
    this.loops = loops;
    this.roomList = new RoomList(loops);
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      answer(exchange).send(exchange);
    }
  }

  private Response answer(HttpExchange request) throws IOException {
    try {
      String path = guard.admit(request);
      checkMethod(request, path.equals(ACTION) ? "POST" : "GET");
      String body = Guard.body(request);
      return switch (path) {
        case ACTION -> act(Parameters.parse(body));
        case "view" -> view(Parameters.parse(request.getRequestURI().getRawQuery()));
        default -> PageFiles.get(path);
      };
    } catch (Refusal refusal) {
      return refusal.response();
    } catch (RuntimeException failure) {
      return Response.text(500, "The debugger failed: " + Failures.trace(failure));
    }
  }

  private static void checkMethod(HttpExchange request, String allowed) {
    if (!request.getRequestMethod().equals(allowed)) {
      request.getResponseHeaders().set("Allow", allowed);
      throw new Refusal(405, "This address takes only " + allowed + ".");
    }
  }

  private Response act(Parameters form) {
    return Actions.perform(loops.find(form.text("room", "")), form);
  }

  private Response view(Parameters query) {
    String room = query.text("room", "");
    Page page = Page.of(query);
    return Response.of(
        loops.areRooms() && room.isEmpty()
            ? roomList.view(page, query.choice("sort", RoomList.Sort.TROUBLE))
            : LoopView.of(loops.find(room), page));
  }
}
