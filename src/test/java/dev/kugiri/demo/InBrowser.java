package dev.kugiri.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** Tests that share a browser, each in a desktop's window, and in which no script may fail. */
public abstract class InBrowser {
  protected static Browser browser;

  @BeforeAll
  static void startBrowser() throws Exception {
    browser = Browser.start();
  }

  @AfterAll
  static void quitBrowser() throws Exception {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  protected void useADesktop() throws Exception {
    browser.resize(1200, 800);
  }

  @AfterEach
  protected void nothingFailedOrWasBlocked() throws Exception {
    assertEquals(List.of(), browser.errors());
  }
}
