package io.gameloop.spring;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Compares names as people type them in property files and environment variables. */
final class Spelling {
  private Spelling() {}

  /** Returns a name in lower case, without the dashes, underscores and spaces between its words. */
  static String letters(String name) {
    return name.replaceAll("[-_ ]", "").toLowerCase(Locale.ROOT);
  }

  /** Returns the name that was probably meant, if one is within a typing mistake or two. */
  static Optional<String> closest(String typed, Collection<String> names) {
    String letters = letters(typed);
    int mostMistakes = Math.min(2, letters.length() / 4);
    return names.stream()
        .filter(name -> digits(name).equals(digits(typed))) // Player2 is no mistake for Player1.
        .filter(name -> editDistance(letters, letters(name)) <= mostMistakes)
        .min(Comparator.comparingInt(name -> editDistance(letters, letters(name))));
  }

  private static String digits(String name) {
    return name.replaceAll("\\D", "");
  }

  /** Counts the fewest insertions, deletions and replacements that turn one text into another. */
  private static int editDistance(String from, String to) {
    int[] row = new int[to.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
