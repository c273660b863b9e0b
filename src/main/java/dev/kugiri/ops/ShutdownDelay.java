package dev.kugiri.ops;

import java.util.concurrent.CompletableFuture;

/**
 * While it is open, Ctrl-C interrupts the thread that opened it, and the JVM waits for its close.
 */
final class ShutdownDelay implements AutoCloseable {
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final Thread hook;
  private volatile boolean shuttingDown;

  ShutdownDelay() {
    Thread worker = Thread.currentThread();
    hook =
        new Thread(
            () -> {
              shuttingDown = true;
              worker.interrupt();
              closed.join();
            });
    Runtime.getRuntime().addShutdownHook(hook);
  }

  boolean isShuttingDown() {
    return shuttingDown;
  }

  @Override
  public void close() {
    closed.complete(true);
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      // The JVM is ending, and has started the hook.
    }
  }
}
