package io.gameloop.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Pattern;

/** The page's own files, from this jar. */
final class PageFiles {
  private static final Pattern NAME = Pattern.compile("[a-z]+\\.[a-z]+");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private PageFiles() {}

  static Response get(String path) throws IOException {
    String name = path.isEmpty() ? "index.html" : path;
    String type = TYPES.get(name.substring(name.indexOf('.') + 1));
    if (type != null && NAME.matcher(name).matches()) {
      try (InputStream file = PageFiles.class.getResourceAsStream("page/" + name)) {
        if (file != null) {
          return new Response(200, type, new String(file.readAllBytes(), UTF_8));
        }
      }
    }
    throw new Refusal(404, "There is no such page.");
  }
}
