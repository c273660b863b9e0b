package dev.kugiri.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.Alert;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.ExpectedConditions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** What tests do to a page and ask of it. Elements are named by CSS selectors. */
public record Browser(ChromeDriver driver) implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final Duration POLLING = Duration.ofMillis(25);
  private static final Path SCREENSHOTS = Path.of("target", "screenshots");

  public void open(Object url) {
    driver.get(url.toString());
  }

  public void back() {
    driver.navigate().back();
  }

  public void reload() {
    driver.navigate().refresh();
  }

  /** The value of a JavaScript expression, awaited if it is a promise. */
  public JsonNode evaluate(String expression, Object... arguments) {
    return JSON.valueToTree(driver.executeScript("return " + expression, arguments));
  }

  /** Waits until a JavaScript expression is true. */
  public void await(String condition) {
    new WebDriverWait(driver, PATIENCE, POLLING)
        .withMessage(condition)
        .until(page -> evaluate("Boolean(" + condition + ")").asBoolean());
  }

  /** The text of each visible match, with its white space as it is. */
  public List<String> texts(String selector) {
    List<String> texts = new ArrayList<>();
    evaluate(
            "[...document.querySelectorAll(arguments[0])]"
                + ".filter(e => e.checkVisibility()).map(e => e.textContent)",
            selector)
        .forEach(text -> texts.add(text.asText()));
    return texts;
  }

  /** The text of the one visible match. */
  public String text(String selector) {
    List<String> texts = texts(selector);
    assertEquals(1, texts.size(), selector);
    return texts.get(0);
  }

  /** Whether the first match can be seen without scrolling: in the window, unclipped, uncovered. */
  public boolean isOnScreen(String selector) {
    return evaluate(
            "(e => [...e.getClientRects()].some(box => e.contains("
                + "document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))))"
                + "(document.querySelector(arguments[0]))",
            selector)
        .asBoolean();
  }

  /** Whether the page is wider than the window. */
  public boolean scrollsSideways() {
    return evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
        .asBoolean();
  }

  /** Clicks the first match with the mouse, which fails if it is hidden or covered. */
  public void click(String selector) {
    driver.findElement(By.cssSelector(selector)).click();
  }

  /** Presses these characters and {@link Keys} wherever the focus is. */
  public void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** Presses a key while Control is held. */
  public void pressWithControl(String key) {
    new Actions(driver).keyDown(Keys.CONTROL).sendKeys(key).keyUp(Keys.CONTROL).perform();
  }

  /** Answers the question that the page asks in a dialog, and gives that question. */
  public String answer(boolean yes) {
    Alert dialog =
        new WebDriverWait(driver, PATIENCE, POLLING).until(ExpectedConditions.alertIsPresent());
    String question = dialog.getText();
    if (yes) {
      dialog.accept();
    } else {
      dialog.dismiss();
    }
    return question;
  }

  /** Shows text as an input method does before the user has settled on it. */
  public void compose(String text) {
    driver.executeCdpCommand(
        "Input.imeSetComposition",
        Map.of("text", text, "selectionStart", text.length(), "selectionEnd", text.length()));
  }

  /** Enters text at once, as pasting does, or an input method when the user settles on it. */
  public void insert(String text) {
    driver.executeCdpCommand("Input.insertText", Map.of("text", text));
  }

  public void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Makes the system's colour scheme dark or light. */
  public void preferDark(boolean dark) {
    Map<String, String> scheme =
        Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light");
    driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(scheme)));
  }

  /** Saves downloads in this folder. A file has its own name only once it is complete. */
  public void downloadTo(Path folder) {
    driver.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toAbsolutePath().toString()));
  }

  /** Waits for a download, and gives its text. */
  public String downloaded(Path file) throws IOException {
    new WebDriverWait(driver, PATIENCE, POLLING)
        .withMessage("the download of " + file)
        .until(page -> file.toFile().length() > 0);
    return Files.readString(file);
  }

  /** Script errors, failed requests and policy violations since the last call. */
  public List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  /** Saves the window under target/screenshots, to be looked at. */
  public void screenshot(String name) throws IOException {
    Path file = Files.createDirectories(SCREENSHOTS).resolve(name + ".png");
    Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    driver.quit();
  }
}
