package io.gameloop.debugger;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import io.gameloop.runtime.GameLoop;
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
      String query = request.getRequestURI().getRawQuery();
      return switch (path) {
        case ACTION -> act(Parameters.parse(body));
        case "view" -> view(Parameters.parse(query));
        case "frame" -> frame(Parameters.parse(query));
        case "trace" -> trace(Parameters.parse(query));
        case "saveables", "save", "black-box" -> saves(path, Parameters.parse(query));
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
    return Actions.perform(loopOf(form), form);
  }

  private Response frame(Parameters query) {
    return Response.of(loopOf(query).traces().timeline(query.frameNumber("number")));
  }

  private Response trace(Parameters query) throws IOException {
    return loopOf(query).traces().file(query);
  }

  private Response saves(String path, Parameters query) throws IOException {
    if (!OptionalModules.SAVE) {
      throw new Refusal(404, "This needs gameloop-save, which the game does not have.");
    }
    GameLoop loop = loopOf(query).loop();
    return switch (path) {
      case "saveables" -> Response.of(Saves.states(loop, Page.of(query)));
      case "save" -> Saves.file(loop);
      default -> Saves.blackBox(loop);
    };
  }

  private WatchedLoop loopOf(Parameters parameters) {
    return loops.find(parameters.text("room", ""));
  }

  private Response view(Parameters query) {
    String room = query.text("room", "");
    Page page = Page.of(query);
    return Response.of(
        loops.areRooms() && room.isEmpty()
            ? roomList.view(
                page,
                query.choice("sort", RoomList.Sort.TROUBLE),
                query.choice("state", RoomList.State.ALL))
            : LoopView.of(loops.find(room), page, Arrangement.of(query))
                .put("placement", loops.placement(room)));
  }
}
