package io.gameloop.project;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds what is wrong in the Markdown pages under a directory. */
record Manual(Path root) {
  List<Path> pages() {
    return filesUnder(root.toFile(), ".md");
  }

  /** Returns each sample whose lines do not stand in a row in some Java or Kotlin file. */
  List<String> uncompiledSamples() {
    List<String> sources =
        Stream.of(".java", ".kt")
            .flatMap(suffix -> filesUnder(root.toFile(), suffix).stream())
            .map(file -> essence(read(file)))
            .toList();
    List<String> faults = new ArrayList<>();
    for (Path page : pages()) {
      for (String sample : new MarkdownPage(read(page)).samples()) {
        String wanted = essence(sample);
        if (sources.stream().noneMatch(source -> source.contains(wanted))) {
          faults.add(root.relativize(page) + ":" + wanted);
        }
      }
    }
    return faults;
  }

  /** Returns each relative link whose file or heading is missing. */
  List<String> brokenLinks() {
    List<String> faults = new ArrayList<>();
    for (Path page : pages()) {
      for (String link : new MarkdownPage(read(page)).relativeLinks()) {
        if (!resolves(page, link)) {
          faults.add(root.relativize(page) + ": " + link);
        }
      }
    }
    return faults;
  }

  private static boolean resolves(Path page, String link) {
    String[] parts = link.split("#", 2);
    Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
    if (!Files.exists(target)) {
      return false;
    }
    boolean namesHeading = parts.length == 2 && target.toString().endsWith(".md");
    return !namesHeading || new MarkdownPage(read(target)).anchors().contains(parts[1]);
  }

  /** Puts a line break on both sides of each line that counts, so that only whole lines match. */
  private static String essence(String code) {
    return code.lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !line.startsWith("import "))
        .map(line -> line + "\n")
        .collect(joining("", "\n", ""));
  }

  private static List<Path> filesUnder(File directory, String suffix) {
    List<Path> found = new ArrayList<>();
    for (File file : directory.listFiles()) {
      String name = file.getName();
      if (file.isFile() && name.endsWith(suffix)) {
        found.add(file.toPath());
      } else if (file.isDirectory() && !name.equals("target") && !name.startsWith(".")) {
        found.addAll(filesUnder(file, suffix));
      }
    }
    return found;
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
