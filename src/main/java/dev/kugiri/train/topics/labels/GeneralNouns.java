package dev.kugiri.train.topics.labels;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.WordlistLoader;

/**
 * The nouns that name no subject on any site. One corpus cannot tell them: a newsletter uses 施設 as
 * it does 図書館. Like stop words, they are few and do not go stale.
 */
final class GeneralNouns {
  private static final CharArraySet WORDS = read();

  /** An amount, or a noun with a suffix that places it in time or space: 10mL, 実行時, 運転席側. */
  private static final Pattern CIRCUMSTANCE = Pattern.compile("\\d.*|.{2,}[時中後前際側等的用内外上下目頃]");

  /** These leave a general noun general: 各施設, 市職員, 参加者, 変更点. */
  private static final String AFFIXES = "各同新本市町県者点書届料性化型版会員店";

  private GeneralNouns() {}

  /** Whether a name is such a noun, or is made of nothing else, as 記念事業 is. */
  static boolean has(String name) {
    return CIRCUMSTANCE.matcher(name).matches() || isGeneral(name, false);
  }

  private static boolean isGeneral(String rest, boolean afterNoun) {
    if (rest.isEmpty()) {
      return afterNoun;
    }
    for (int end = 2; end <= rest.length(); end++) {
      if (WORDS.contains(rest.substring(0, end)) && isGeneral(rest.substring(end), true)) {
        return true;
      }
    }
    return AFFIXES.indexOf(rest.charAt(0)) >= 0 && isGeneral(rest.substring(1), afterNoun);
  }

  private static CharArraySet read() {
    try (InputStream in = GeneralNouns.class.getResourceAsStream("general-nouns.txt")) {
      return WordlistLoader.getSnowballWordSet(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
