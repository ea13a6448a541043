package io.gameloop.examples.tickserver;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a player asks for. It crosses to the loop's thread as a command. */
record Request(String player, Verb verb, int number) {
  static final String USAGE =
      "Type a name of up to 12 small letters, then join, walk <tile>, talk, choose <option> or"
          + " leave, as in \"ann join\". Or type quit.";

  // The name becomes a file's, so it is kept to letters.
  private static final Pattern LINE =
      Pattern.compile("([a-z]{1,12}) +(?:(join|talk|leave)|(walk|choose) +(\\d{1,3}))");

  enum Verb {
    JOIN,
    WALK,
    TALK,
    CHOOSE,
    LEAVE
  }

  static Request parse(String line) {
    Matcher words = LINE.matcher(line.strip());
    if (!words.matches()) {
      throw new IllegalArgumentException("Not understood. " + USAGE);
    }
    boolean plain = words.group(2) != null;
    Verb verb = Verb.valueOf(words.group(plain ? 2 : 3).toUpperCase(Locale.ROOT));
    return new Request(words.group(1), verb, plain ? 0 : Integer.parseInt(words.group(4)));
  }
}
