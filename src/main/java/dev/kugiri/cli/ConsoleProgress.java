package dev.kugiri.cli;

import dev.kugiri.task.Progress;
import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Progress on standard error: a bar with the time left on a terminal, plain lines in a pipe. */
record ConsoleProgress(PrintWriter err, boolean terminal) implements Progress {
  private static final int BAR_WIDTH = 79;
  private static final int REDRAW_MILLIS = 200;

  @Override
  public Stage begin(String name, long steps) {
    return terminal ? bar(name, steps) : new LoggedStage(name, steps, err, System::nanoTime);
  }

  @Override
  public void note(String message) {
    err.println(terminal ? "\r" + " ".repeat(BAR_WIDTH) + "\r" + message : message);
  }

  private Stage bar(String name, long steps) {
    ProgressBar bar =
        new ProgressBarBuilder()
            .setTaskName(name)
            .setInitialMax(steps)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(REDRAW_MILLIS)
            .setConsumer(
                new DelegatingProgressBarConsumer(
                    line -> err.append('\r').append(line).flush(), BAR_WIDTH))
            .build();
    return new Stage() {
      @Override
      public void step() {
        bar.step();
      }

      @Override
      public void close() {
        // A stage that stops early has finished all the same.
        bar.maxHint(bar.getCurrent()).close();
        err.println();
      }
    };
  }
}
