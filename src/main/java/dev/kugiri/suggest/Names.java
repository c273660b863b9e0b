package dev.kugiri.suggest;

import dev.kugiri.lucene.keys.Spelling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.index.TermsEnum.SeekStatus;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.apache.lucene.util.automaton.Automata;
import org.apache.lucene.util.automaton.Automaton;
import org.apache.lucene.util.automaton.CompiledAutomaton;
import org.apache.lucene.util.automaton.LevenshteinAutomata;
import org.apache.lucene.util.automaton.Operations;

/**
 * The titles and names that a {@link NameTokenizer} has left in an index, those of hidden and
 * deleted documents among them. A term is a name's {@linkplain Kana#key key}, a space, and the name
 * as it is written; or the key alone, if the name is that key in katakana or small letters.
 */
final class Names {
  /** The most terms that one look-up reads of each field. */
  static final int MAX_TERMS = 500;

  private static final List<String> FIELDS = List.of(NameTokenizer.TITLES, NameTokenizer.NAMES);
  private static final char AFTER_KEY = ' ';

  /** A name as it is written, and the term that finds its documents. */
  record Name(String key, String text, Term term) {
    boolean isOfTitle() {
      return term.field().equals(NameTokenizer.TITLES);
    }
  }

  private final IndexReader reader;

  Names(IndexReader reader) {
    this.reader = reader;
  }

  static String term(String key, String text) {
    return text.equals(Spelling.inKatakana(key)) ? key : key + AFTER_KEY + text;
  }

  /** The names whose key starts so. */
  List<Name> startingWith(String key) throws IOException {
    BytesRef prefix = new BytesRef(key);
    List<Name> names = new ArrayList<>();
    for (String field : FIELDS) {
      Terms terms = MultiTerms.getTerms(reader, field);
      TermsEnum each = terms == null ? TermsEnum.EMPTY : terms.iterator();
      BytesRef term = each.seekCeil(prefix) == SeekStatus.END ? null : each.term();
      for (int left = MAX_TERMS;
          left > 0 && term != null && StringHelper.startsWith(term, prefix);
          left--, term = each.next()) {
        names.add(name(field, term));
      }
    }
    return names;
  }

  /**
   * The names whose key is this one, or would be after one edit or swap.
   *
   * @param longer whether those are wanted too that start so
   */
  List<Name> near(String key, boolean longer) throws IOException {
    List<Name> names = new ArrayList<>();
    CompiledAutomaton near = null;
    for (String field : FIELDS) {
      Terms terms = MultiTerms.getTerms(reader, field);
      if (terms != null) {
        near = near == null ? withinOneEdit(key, longer) : near;
        TermsEnum each = near.getTermsEnum(terms);
        BytesRef term = each.next();
        for (int left = MAX_TERMS; left > 0 && term != null; left--, term = each.next()) {
          names.add(name(field, term));
        }
      }
    }
    return names;
  }

  private static CompiledAutomaton withinOneEdit(String key, boolean longer) {
    Automaton written =
        Operations.concatenate(List.of(Automata.makeChar(AFTER_KEY), Automata.makeAnyString()));
    Automaton terms =
        Operations.concatenate(
            List.of(
                new LevenshteinAutomata(key, true).toAutomaton(1),
                longer ? Automata.makeAnyString() : Operations.optional(written)));
    return new CompiledAutomaton(
        Operations.determinize(terms, Operations.DEFAULT_DETERMINIZE_WORK_LIMIT));
  }

  private static Name name(String field, BytesRef bytes) {
    String term = bytes.utf8ToString();
    int end = term.indexOf(AFTER_KEY);
    return end < 0
        ? new Name(term, Spelling.inKatakana(term), new Term(field, bytes))
        : new Name(term.substring(0, end), term.substring(end + 1), new Term(field, bytes));
  }
}
