package dev.kugiri.lucene;

import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells a list of keywords from a sentence, by which of its words a query searches for. */
final class Keywords {
  /** A compound such as 国立国会図書館 is one keyword of up to so many words. */
  private static final int MAX_CONTENT_WORDS = 3;

  private static final int MAX_LENGTH = 200;
  private static final Pattern UNSPACED = Pattern.compile("(?U)\\S+");
  private static final Pattern SENTENCE_SIGN = Pattern.compile("[、。？]|\\?$");

  /** However many pieces a model cuts it into, this is one name or word. */
  private static final Pattern KANA_WORD =
      Pattern.compile("[\\p{IsKatakana}ーｰﾞﾟ・･]+|[\\p{IsHiragana}ー]+");

  private final List<QueryToken> words;
  private final BitSet searched = new BitSet();

  private Keywords(List<QueryToken> words, List<QueryToken> terms) {
    this.words = words;
    terms.forEach(term -> searched.set(term.start(), term.end()));
  }

  /** Whether all that stands between the text's spaces is keywords. */
  static boolean areAll(String text, List<QueryToken> words, List<QueryToken> terms) {
    return text.length() <= MAX_LENGTH
        && !SENTENCE_SIGN.matcher(text).find()
        && UNSPACED.matcher(text).results().allMatch(new Keywords(words, terms)::isKeyword);
  }

  /** One word with its endings is a keyword; so are a few with one particle inside, as 京都の紅葉. */
  private boolean isKeyword(MatchResult chunk) {
    List<Boolean> content =
        words.stream()
            .filter(word -> word.start() >= chunk.start() && word.start() < chunk.end())
            .map(word -> searched.get(word.start()))
            .toList();
    long count = content.stream().filter(is -> is).count();
    return count <= 1
        || KANA_WORD.matcher(chunk.group()).matches()
        || (count <= MAX_CONTENT_WORDS
            && content.size() - count <= 1
            && content.get(content.size() - 1));
  }
}
