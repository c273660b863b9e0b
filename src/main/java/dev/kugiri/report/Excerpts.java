package dev.kugiri.report;

import java.util.regex.Pattern;

/** Short quotations from documents. */
final class Excerpts {
  /** White space, control characters, and the half of a surrogate pair that a cut leaves. */
  private static final Pattern UNPRINTABLE = Pattern.compile("(?U)[\\s\\p{Cc}\\p{Cs}]+");

  private Excerpts() {}

  /** A range of a text, on one line. The range may reach past the text's ends. */
  static String of(String text, int from, int to) {
    String range = text.substring(Math.max(0, from), Math.min(text.length(), to));
    return UNPRINTABLE.matcher(range).replaceAll(" ");
  }

  /** The start of a text, with an ellipsis if there is more. */
  static String opening(String text, int length) {
    return of(text, 0, length) + (text.length() > length ? "…" : "");
  }
}
