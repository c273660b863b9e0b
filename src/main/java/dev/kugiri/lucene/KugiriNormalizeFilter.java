package dev.kugiri.lucene;

import dev.kugiri.text.NormalizedText;
import java.io.IOException;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/**
 * Spells each token as the search field spells its terms, for the wildcard, prefix, fuzzy and range
 * queries that go past the tokenizer. Signs stay, but for those that a part number or a figure
 * loses in the index.
 */
public final class KugiriNormalizeFilter extends TokenFilter {
  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final Units units = new Units();

  /** Normalises the tokens of this stream. */
  public KugiriNormalizeFilter(TokenStream input) {
    super(input);
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (!input.incrementToken()) {
      return false;
    }
    NormalizedText text = NormalizedText.of(term);
    units.clear();
    units.append(text);
    term.setEmpty();
    if (isOneTerm(text)) {
      term.copyBuffer(units.chars(), 0, units.charLimit(units.size()));
    } else {
      term.append(text.toString());
    }
    return true;
  }

  private boolean isOneTerm(NormalizedText text) {
    if (units.size() == 0
        || text.script(0).isSeparator()
        || text.script(text.length() - 1).isSeparator()) {
      return false;
    }
    for (int unit = 1; unit < units.size(); unit++) {
      if (units.link(unit) != Units.ADJACENT
          && !units.continuesJapanese(unit, Units.HYPHEN)
          && !Codes.continuesInQuery(units, unit)) {
        return false;
      }
    }
    return true;
  }
}
