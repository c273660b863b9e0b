package dev.kugiri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.task.Progress;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** What a log gets of stages whose every step takes a second. */
class LoggedStageTest {
  @Test
  void aLongStageGivesItsCountAndTheTimeLeft() {
    assertEquals(List.of("Work ...", "Work: 9.0 s"), lines(9, 9));
    assertEquals(
        List.of(
            "Work ...",
            "Work: 10 of 115; about 2 min left",
            "Work: 23 of 115; about 92 s left",
            "Work: 25.0 s"),
        lines(115, 25));
    assertEquals("Work: 10 so far", lines(Progress.UNKNOWN, 12).get(1));
  }

  @Test
  void hoursOfWorkFillAPage() {
    int lines = lines(10_000, 10_000).size();
    assertTrue(lines > 30 && lines < 60, lines + " lines");
  }

  private static List<String> lines(long steps, int taken) {
    StringWriter log = new StringWriter();
    AtomicLong clock = new AtomicLong();
    try (LoggedStage stage = new LoggedStage("Work", steps, new PrintWriter(log), clock::get)) {
      for (int step = 0; step < taken; step++) {
        clock.addAndGet(TimeUnit.SECONDS.toNanos(1));
        stage.step();
      }
    }
    return log.toString().lines().toList();
  }
}
