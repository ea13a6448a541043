package io.gameloop.debugger;

import static io.gameloop.debugger.Games.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The machine's own Chromium, without a window. */
final class Chromium {
  // Selenium warns that it has no DevTools client for this version, and we use none.
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private static Chromium shared;

  final ChromeDriver driver;
  private final Path downloads = Path.of("target", "downloads").toAbsolutePath();

  private Chromium(File browser, File chromedriver) {
    SELENIUM.setLevel(Level.SEVERE);
    ChromeOptions options = new ChromeOptions().setBinary(browser);
    options.addArguments(
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-component-update",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--window-size=1400,1100");
    options.setExperimentalOption(
        "prefs",
        Map.of(
            "download.default_directory",
            downloads.toString(),
            "profile.default_content_setting_values.automatic_downloads",
            1));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver).build(), options);
  }

  /** One browser serves all tests, and quits with their JVM. */
  static synchronized Chromium sharedOrSkip() {
    if (shared == null) {
      shared = startOrSkip();
      Runtime.getRuntime().addShutdownHook(new Thread(shared.driver::quit));
    }
    return shared;
  }

  /** Skips the test where there is none, unless the environment says that there must be one. */
  private static Chromium startOrSkip() {
    Optional<File> browser = onPath("chromium").or(() -> onPath("chromium-browser"));
    Optional<File> chromedriver = onPath("chromedriver");
    if (browser.isPresent() && chromedriver.isPresent()) {
      return new Chromium(browser.get(), chromedriver.get());
    }
    String missing = "chromium and chromedriver are not both on the PATH.";
    assertThat(System.getenv("GAMELOOP_REQUIRE_BROWSER")).withFailMessage(missing).isNull();
    System.out.println("Skipping the debugger's browser tests: " + missing);
    return abort(missing);
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst();
  }

  /** Stops the page's polling. */
  void leave() {
    driver.get("about:blank");
  }

  void open(GameDebugger debugger) {
    open(debugger.address().toString());
  }

  void open(String address) {
    // The last test's page may still be polling, and its failures are not this one's.
    leave();
    complaints();
    resize(1400);
    driver.get(address);
  }

  /** The text of each visible element that the selector finds, read at one instant. */
  List<String> texts(String selector) {
    Object texts =
        driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])]"
                + ".filter(node => node.checkVisibility()).map(node => node.innerText)",
            selector);
    return ((List<?>) texts).stream().map(String.class::cast).toList();
  }

  void awaitText(String selector, String... parts) {
    eventually(() -> assertThat(String.join("\n", texts(selector))).as(selector).contains(parts));
  }

  WebElement usable(String selector) {
    eventually(() -> assertThat(texts(selector + ":not(:disabled)")).as(selector).isNotEmpty());
    return driver.findElement(By.cssSelector(selector));
  }

  void click(String selector) {
    usable(selector).click();
  }

  void type(String selector, String text) {
    usable(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.TAB);
  }

  void resize(int width) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 1300, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Presses keys in whatever has the focus. */
  void press(CharSequence... keys) {
    new org.openqa.selenium.interactions.Actions(driver).sendKeys(keys).perform();
  }

  /** Clicks a button, and returns the file that the browser saves under that name. */
  Path download(String selector, String name) throws IOException {
    Path file = downloads.resolve(name);
    Files.deleteIfExists(file);
    click(selector);
    eventually(() -> assertThat(file).isNotEmptyFile());
    return file;
  }

  /** Script errors, failed requests and breaches of the page's policy since the last call. */
  List<String> complaints() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  /** Keeps a picture in the build directory, for people to look at. */
  void photograph(String name) throws IOException {
    Path directory = Files.createDirectories(Path.of("target", "screenshots"));
    Files.write(directory.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }
}
