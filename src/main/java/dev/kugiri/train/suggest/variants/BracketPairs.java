package dev.kugiri.train.suggest.variants;

import static dev.kugiri.train.suggest.mining.CutText.CUT;
import static dev.kugiri.train.suggest.mining.CutText.FREE_START;
import static dev.kugiri.train.suggest.mining.CutText.INSIDE;
import static dev.kugiri.train.suggest.mining.CutText.MAY_START;

import dev.kugiri.suggest.Kana;
import dev.kugiri.suggest.PhraseModel;
import dev.kugiri.train.suggest.mining.CutText;
import dev.kugiri.train.suggest.variants.Variant.Evidence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names that a corpus explains in brackets: 日本銀行（日銀）, 国際通貨基金（略称: IMF）. */
final class BracketPairs {
  private static final int MAX_BRACKET = 80;

  /** One item of a bracket, without a label such as 英語: or 以下. */
  private static final Pattern ITEM =
      Pattern.compile(
          "(?<=[(、,;/])\\s*(?:[^、,;/:()]{1,6}:|以下、?|略称は?|通称)?\\s*[「『]?"
              + "([\\p{L}][\\p{L}\\d・ -]*?)[」』]?(?:という。?)?(?=[)、,;/])");

  private static final Pattern INITIALS = Pattern.compile("[A-ZＡ-Ｚ][A-Za-zＡ-Ｚ]{0,4}[A-ZＡ-Ｚ]");

  /** A name before a bracket and an item in it, with the documents that have them so. */
  static final class Pair {
    final String outer;
    final String inner;
    final Evidence evidence;
    final int place;
    int documents;
    private int lastDocument = -1;

    private Pair(String outer, String inner, Evidence evidence, int place) {
      this.outer = outer;
      this.inner = inner;
      this.evidence = evidence;
      this.place = place;
    }

    private void count(int document) {
      documents += document == lastDocument ? 0 : 1;
      lastDocument = document;
    }
  }

  private final CutText text;
  private final Map<List<String>, Pair> pairs = new LinkedHashMap<>();

  /** For each item, in how many documents it is in a bracket, after whatever name. */
  private final Map<String, Pair> items = new HashMap<>();

  private BracketPairs(CutText text) {
    this.text = text;
  }

  /** For each item, the name that it most surely explains. */
  static List<Pair> find(CutText text) {
    BracketPairs all = new BracketPairs(text);
    for (int at = 2; at < text.length(); at++) {
      if (text.charAt(at) == '(') {
        all.read(at);
      }
    }
    // Of the ends of one run that are about as frequent, the longest is the name: not 通貨基金.
    Comparator<Pair> better =
        Comparator.comparingDouble(pair -> pair.documents * Math.sqrt(pair.outer.length()));
    Map<String, Pair> best = new LinkedHashMap<>();
    for (Pair pair : all.pairs.values()) {
      if (all.isBelievable(pair)) {
        best.merge(Kana.key(pair.inner), pair, (a, b) -> better.compare(a, b) >= 0 ? a : b);
      }
    }
    return List.copyOf(best.values());
  }

  /** Initials have no likeness to go by, so they must keep to one name: JST follows any time. */
  private boolean isBelievable(Pair pair) {
    Pair item = items.getOrDefault(Kana.key(pair.inner), pair);
    boolean initialsInside = INITIALS.matcher(pair.inner).matches();
    return pair.evidence != Evidence.INITIALS
        || (2 * pair.documents > item.documents
            && (initialsInside || (pair.documents > 1 && pair.outer.length() > 2)));
  }

  private void read(int open) {
    int close = open;
    while (close < Math.min(text.length() - 1, open + MAX_BRACKET) && !text.isAny(close, ")\n")) {
      close++;
    }
    int end = text.isAny(open - 1, "」』 ") ? open - 1 : open;
    Matcher item = ITEM.matcher(text.normalized(open, close + 1));
    while (text.has(end - 1, INSIDE) && item.find()) {
      String inner = text.asWritten(open + item.start(1), open + item.end(1)).strip();
      String key = Kana.key(inner);
      items
          .computeIfAbsent(key, k -> new Pair("", inner, Evidence.INITIALS, open))
          .count(text.document(open));
      for (int start : starts(end)) {
        // 番組向上機構 is only the end of 放送倫理・番組向上機構.
        if (text.charAt(start - 1) == '・' && Kana.isKanji(text.charAt(start - 2))) {
          return;
        }
        String outer = text.asWritten(start, end);
        Evidence evidence = relation(outer, inner, text.has(start, FREE_START));
        if (evidence != null) {
          pairs
              .computeIfAbsent(
                  List.of(Kana.key(outer), key), k -> new Pair(outer, inner, evidence, start))
              .count(text.document(open));
        }
      }
    }
  }

  /** Where the name may start that ends here. */
  private List<Integer> starts(int end) {
    List<Integer> starts = new ArrayList<>();
    for (int at = end - 1; end - at <= PhraseModel.MAX_PHRASE_LENGTH; at--) {
      if (!text.has(at, INSIDE) || text.isParticle(at)) {
        break;
      }
      if (text.has(at, MAY_START) && text.has(at, CUT) && end - at > 1) {
        starts.add(at);
      }
    }
    return starts;
  }

  private static @Nullable Evidence relation(String outer, String inner, boolean startsFree) {
    String a = Kana.letters(outer);
    String b = Kana.letters(inner);
    if (a.equals(b) || b.length() < 2 || (a + b).chars().anyMatch(Character::isDigit)) {
      return null;
    }
    if (Spellings.isLatin(a) == Spellings.isLatin(b)) {
      // Two hiragana in a row make a remark of it, and no name.
      boolean names = !Spellings.isLatin(a) && !b.matches(".*[ぁ-ゔ]{2}.*");
      return names && (Spellings.abbreviates(b, a) || (startsFree && Spellings.abbreviates(a, b)))
          ? Evidence.ABBREVIATION
          : null;
    }
    String latin = Spellings.isLatin(a) ? outer : inner;
    String japanese = Spellings.isLatin(a) ? b : a;
    if (Spellings.isKatakana(japanese)
        && Transliteration.of(latin).matcher(Transliteration.sounds(japanese)).matches()) {
      return Evidence.TRANSLITERATION;
    }
    // Each initial stands for a word, which takes a character or more.
    boolean name = japanese.length() > Math.max(3, latin.length()) && !japanese.matches("[ぁ-ゔー]+");
    // A loanword keeps its initial, which rules out リオデジャネイロ（CNN）.
    boolean alike = !Spellings.isKatakana(japanese) || Transliteration.startAlike(latin, japanese);
    return name && alike && INITIALS.matcher(latin).matches() ? Evidence.INITIALS : null;
  }
}
