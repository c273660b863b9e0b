package dev.kugiri.train.topics.labels;

import dev.kugiri.nouns.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Finds what titles repeat around their own words: the name of a column or of the site. It is a
 * part of a title, set off by signs or by an instalment's number, that several titles have. So in
 * 【週末チェック】春の新作 | 暮らし通信 only 春の新作 is the title's own.
 */
final class TitleFrames {
  private static final Pattern BORDER =
      Pattern.compile(
          "(?i)[【】\\[\\]［］〔〕<>＜＞〈〉《》()（）|｜：／～〜―─　]|:\\s|\\s[-–—·/]\\s"
              + "|\\b(?:vol|no|part)[.\\s]*\\d+|(?:[#＃]|その)\\p{Nd}+|第\\p{Nd}+[回話弾]");

  private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");

  private static final String OPENING_QUOTES = "「『【“\"";

  private record Part(int start, int end, String letters) {
    boolean has(int offset) {
      return offset >= start && offset < end;
    }
  }

  private final Map<String, Integer> titles = new HashMap<>();

  TitleFrames(List<String> all) {
    for (String title : all) {
      parts(title).stream()
          .map(Part::letters)
          .distinct()
          .forEach(letters -> titles.merge(letters, 1, Integer::sum));
    }
  }

  /** Tests whether a phrase is in one of this title's frames, there or where the text quotes it. */
  Predicate<Occurrence> of(String title) {
    List<Part> frames = parts(title);
    frames.removeIf(part -> titles.getOrDefault(part.letters, 0) < LabelTuning.FRAME_TITLES);
    if (frames.isEmpty()) {
      return use -> false;
    }
    return use ->
        frames.stream()
            .anyMatch(
                frame ->
                    use.setting().inTitle()
                        ? frame.has(use.phrase().start())
                        : quotes(use.setting().run(), frame, title));
  }

  private static boolean quotes(Run run, Part frame, String title) {
    return run.start() > 0
        && OPENING_QUOTES.indexOf(run.original().charAt(run.start() - 1)) >= 0
        && run.original().startsWith(title.substring(frame.start, frame.end).strip(), run.start());
  }

  /** A title that is all of a piece has none. */
  private static List<Part> parts(String title) {
    List<Part> parts = new ArrayList<>();
    int start = 0;
    for (MatchResult border : BORDER.matcher(title).results().toList()) {
      parts.add(part(title, start, border.start()));
      start = border.end();
    }
    if (start > 0) {
      parts.add(part(title, start, title.length()));
    }
    parts.removeIf(part -> part.letters.isEmpty());
    return parts;
  }

  private static Part part(String title, int start, int end) {
    String letters = NOT_LETTERS.matcher(title.substring(start, end)).replaceAll("");
    return new Part(start, end, letters.toLowerCase(Locale.ROOT));
  }
}
