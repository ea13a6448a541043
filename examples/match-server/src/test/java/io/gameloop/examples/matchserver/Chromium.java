package io.gameloop.examples.matchserver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The machine's own Chromium, without a window. */
final class Chromium implements AutoCloseable {
  final ChromeDriver driver;

  private Chromium(File browser, File chromedriver) {
    ChromeOptions options = new ChromeOptions().setBinary(browser);
    options.addArguments(
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-component-update",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver).build(), options);
  }

  /** Skips the test where there is none, unless the environment says that there must be one. */
  static Chromium startOrSkip() {
    Optional<File> browser = onPath("chromium").or(() -> onPath("chromium-browser"));
    Optional<File> chromedriver = onPath("chromedriver");
    if (browser.isPresent() && chromedriver.isPresent()) {
      return new Chromium(browser.get(), chromedriver.get());
    }
    String missing = "chromium and chromedriver are not both on the PATH.";
    assertThat(System.getenv("GAMELOOP_REQUIRE_BROWSER")).withFailMessage(missing).isNull();
    System.out.println("Skipping the match server's browser tests: " + missing);
    return abort(missing);
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst();
  }

  /** Repeats an assertion until it holds. */
  static void eventually(Runnable assertion) {
    Instant deadline = Instant.now().plusSeconds(45);
    while (true) {
      try {
        assertion.run();
        return;
      } catch (AssertionError notYet) {
        if (Instant.now().isAfter(deadline)) {
          throw notYet;
        }
        LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
      }
    }
  }

  void open(int port, String match) {
    driver.get("http://127.0.0.1:" + port + "/?match=" + match);
  }

  void emulate(int width, int height, boolean phone) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
  }

  void touch(String type, int x, int y) {
    List<?> fingers = type.equals("touchEnd") ? List.of() : List.of(Map.of("x", x, "y", y));
    driver.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return (String)
        driver.executeScript("return document.querySelector(arguments[0]).textContent", selector);
  }

  void awaitText(String selector, String part) {
    eventually(() -> assertThat(text(selector)).as(selector).contains(part));
  }

  /** Waits until the page shows a running game with nothing over it. */
  void awaitPlaying() {
    eventually(() -> assertThat(text("#status") + text("#notice")).endsWith("this page's link."));
  }

  /** Keeps a picture in the build directory, for people to look at. */
  void photograph(String name) throws IOException {
    Path directory = Files.createDirectories(Path.of("target", "screenshots"));
    Files.write(directory.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    driver.quit();
  }
}
