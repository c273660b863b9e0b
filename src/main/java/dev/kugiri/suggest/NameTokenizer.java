package dev.kugiri.suggest;

import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.util.AttributeFactory;

/**
 * Gives the terms from which a {@link Suggester} takes titles and names: each name of a value once,
 * under the key by which it is typed. It needs no model, and its field needs no frequencies,
 * positions or norms.
 *
 * <p>In any text, a name is a run of katakana, a Latin word, or an identifier with its signs, such
 * as {@code has_many} or {@code DOMDocument::importNode}. A title also gives itself, its short
 * parts between spaces and brackets, and its compounds of kanji.
 */
public final class NameTokenizer extends Tokenizer {
  /** The field whose values are titles. */
  public static final String TITLES = "kugiri_titles";

  /** The field whose values are any text. */
  public static final String NAMES = "kugiri_names";

  /** Only so much of a value is read, which bounds the memory. */
  private static final int MAX_VALUE_LENGTH = 100_000;

  private static final int MAX_TITLE_LENGTH = 100;
  private static final int MAX_NAME_LENGTH = 64;

  /** A longer part of a title is a clause. */
  private static final int MAX_PART_LENGTH = 12;

  /** A shorter name is typed before a list could be read. */
  private static final int MIN_NAME_LENGTH = 3;

  private static final String KATAKANA = "[ァ-ヴーｦ-ﾟ\u3099\u309A]++";
  private static final String WORD = "[0-9A-Za-z_０-９Ａ-Ｚａ-ｚ＿À-ÖØ-öø-ž]++";
  private static final String QUALIFIER = "::\\$?|->|[.#・･]";
  private static final Pattern NAME =
      Pattern.compile(
          "%1$s(?:[・･]%1$s){0,4}|%2$s(?:(?:::\\$?|->|[-.#－．])%2$s){0,8}".formatted(KATAKANA, WORD));
  private static final Pattern BETWEEN_NAMES = Pattern.compile(QUALIFIER);
  private static final Pattern PART = Pattern.compile("[^\\s　、。，,:：/／|｜()（）「」『』【】\\[\\]\"“”]++");
  private static final Pattern COMPOUND = Pattern.compile("\\p{IsHan}{3,}+");
  private static final Pattern GAP = Pattern.compile("[\\s\\p{Cc}]++");

  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
  private final char[] buffer = new char[1024];
  private final boolean titles;
  private Iterator<String> names = Collections.emptyIterator();
  private int length;

  NameTokenizer(AttributeFactory factory, boolean titles) {
    super(factory);
    this.titles = titles;
  }

  /** The field to add to a document for its title. It serves for one document. */
  public static Field titleField(String title) {
    return field(TITLES, title);
  }

  /** The field to add to a document for the names in its text. It serves for one document. */
  public static Field textField(String text) {
    return field(NAMES, text);
  }

  private static Field field(String name, String value) {
    FieldType type = new FieldType();
    type.setIndexOptions(IndexOptions.DOCS);
    type.setOmitNorms(true);
    Tokenizer names = new NameTokenizer(DEFAULT_TOKEN_ATTRIBUTE_FACTORY, name.equals(TITLES));
    names.setReader(new StringReader(value));
    return new Field(name, names, type);
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    StringBuilder value = new StringBuilder();
    length = 0;
    for (int count = input.read(buffer); count >= 0; count = input.read(buffer)) {
      value.append(buffer, 0, Math.min(count, MAX_VALUE_LENGTH - value.length()));
      length += count;
    }
    names = namesOf(value.toString()).iterator();
  }

  @Override
  public boolean incrementToken() {
    clearAttributes();
    while (names.hasNext()) {
      String name = names.next();
      String key = Kana.key(name);
      if (key.length() > 1 && key.chars().anyMatch(Character::isLetter)) {
        term.append(Names.term(key, name));
        offsets.setOffset(correctOffset(0), correctOffset(length));
        return true;
      }
    }
    return false;
  }

  @Override
  public void end() throws IOException {
    super.end();
    offsets.setOffset(correctOffset(length), correctOffset(length));
  }

  private Set<String> namesOf(String value) {
    Set<String> found = new LinkedHashSet<>();
    for (Matcher name = NAME.matcher(value); name.find(); ) {
      if (add(found, name.group())) {
        BETWEEN_NAMES.splitAsStream(name.group()).forEach(part -> add(found, part));
      }
    }
    if (titles && value.length() <= MAX_TITLE_LENGTH) {
      // Markdown's marks of code are no part of what a visitor types.
      String title = GAP.matcher(value.replace("`", "")).replaceAll(" ").strip();
      found.add(title);
      for (Pattern kind : new Pattern[] {PART, COMPOUND}) {
        kind.matcher(title)
            .results()
            .filter(part -> part.end() - part.start() <= MAX_PART_LENGTH)
            .forEach(part -> found.add(part.group()));
      }
    }
    return found;
  }

  private static boolean add(Set<String> found, String name) {
    return name.length() >= MIN_NAME_LENGTH && name.length() <= MAX_NAME_LENGTH && found.add(name);
  }
}
