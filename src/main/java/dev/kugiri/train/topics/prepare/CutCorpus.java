package dev.kugiri.train.topics.prepare;

import com.carrotsearch.hppc.CharArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.kugiri.corpus.Document;
import dev.kugiri.task.Workers;
import dev.kugiri.text.Script;
import dev.kugiri.topics.KanjiTerms;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.TermFinder;
import dev.kugiri.topics.TopicInference;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordCursor;
import dev.kugiri.words.WordModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The documents as the numbers of the words that could bear a subject: content words, but for
 * numbers and emoji. Words are numbered in their sorted order. Training cuts the text once, here,
 * and takes bags, mixtures and labels from this.
 *
 * @lucene.internal
 */
public final class CutCorpus {
  private final WordModel model;
  private final List<CutDocument> documents;
  private final String[] words;

  private CutCorpus(WordModel model, List<CutDocument> documents, String[] words) {
    this.model = model;
    this.documents = documents;
    this.words = words;
  }

  /** Cuts the documents. The {@code wanted} words are kept whatever their kind. */
  public static CutCorpus of(
      List<Document> documents,
      WordModel model,
      Overrides overrides,
      Set<String> wanted,
      Workers workers) {
    Numbering numbering = new Numbering(model, wanted);
    List<CutDocument> cut =
        workers.mapInBatches(
            documents.size(),
            () -> {
              WordCursor cursor = new WordCursor(new Segmenter(model, overrides));
              return d -> numbering.cut(documents.get(d), cursor);
            });
    return new CutCorpus(model, cut, numbering.sort(cut));
  }

  /** The model that cut it. */
  public WordModel model() {
    return model;
  }

  /** The documents, in their order. */
  public List<CutDocument> documents() {
    return documents;
  }

  /** Whether a usual document is all opening. */
  boolean isShort() {
    return documents.stream().mapToLong(CutDocument::length).sum()
        < (long) BagTuning.SHORT_TEXT * documents.size();
  }

  /** Whether enough of the running words have a kanji for subjects to be told by those. */
  boolean isMostlyKanji() {
    boolean[] hasKanji = new boolean[words.length];
    for (int word = 0; word < words.length; word++) {
      hasKanji[word] = KanjiTerms.in(words[word]).findAny().isPresent();
    }
    long all = 0;
    long with = 0;
    for (CutDocument document : documents) {
      for (int[] value : document.words) {
        for (int word : value) {
          all++;
          with += hasKanji[word] ? 1 : 0;
        }
      }
    }
    return with >= BagTuning.IN_KANJI * all;
  }

  /** Whether there are several documents, and they all have the same words. */
  public boolean isOneText() {
    return documents.size() > 1
        && words.length > 0
        && documents.stream()
            .allMatch(other -> Arrays.deepEquals(other.words, documents.get(0).words));
  }

  /** The number of different words. */
  public int words() {
    return words.length;
  }

  /** The normalised word with this number. */
  public String word(int number) {
    return words[number];
  }

  /** The number of a normalised word; negative if no document has it. */
  public int number(String word) {
    return Arrays.binarySearch(words, word);
  }

  /**
   * What {@link dev.kugiri.topics.DocumentTopics} gives for each document, under a model that was
   * fitted on this corpus and asks for no evidence. Each word is looked up once.
   */
  public List<Mixture> mixtures(TopicModel topics, Workers workers) {
    return infer(
        topics, IntStream.range(0, documents.size()).toArray(), TopicInference::mixture, workers);
  }

  /** The different terms that inference with such a model finds in each of these documents. */
  public List<int[]> terms(TopicModel topics, int[] sample, Workers workers) {
    return infer(topics, sample, TopicInference::terms, workers);
  }

  private <T> List<T> infer(
      TopicModel topics, int[] places, Function<TopicInference, T> result, Workers workers) {
    int[][] terms = termsOfWords(topics);
    return workers.mapInBatches(
        places.length,
        () -> {
          TopicInference inference = new TopicInference(topics);
          return i -> result.apply(read(documents.get(places[i]), terms, inference));
        });
  }

  /** For each word, its terms in a model that was fitted on this corpus. */
  private int[][] termsOfWords(TopicModel topics) {
    TermFinder finder = new TermFinder(model, topics);
    int[][] terms = new int[words.length][];
    for (int word = 0; word < words.length; word++) {
      terms[word] = new int[finder.find(words[word].toCharArray(), words[word].length())];
      Arrays.setAll(terms[word], finder::term);
    }
    return terms;
  }

  private static TopicInference read(
      CutDocument document, int[][] terms, TopicInference inference) {
    inference.reset();
    for (int[] value : document.words) {
      inference.startValue();
      for (int word : value) {
        for (int term : terms[word]) {
          inference.add(term);
        }
      }
    }
    return inference;
  }

  /** Numbers words while threads cut: a known word by its id, and the others after those. */
  private static final class Numbering {
    private static final int DROPPED = -1;

    private final WordModel model;
    private final Set<String> wanted;

    // By the word model's id.
    private final boolean[] isWanted;
    private final boolean[] isLetters;

    private final Map<String, Integer> unknown = new ConcurrentHashMap<>();
    private final AtomicInteger next;

    Numbering(WordModel model, Set<String> wanted) {
      this.model = model;
      this.wanted = wanted;
      this.next = new AtomicInteger(model.size());
      this.isWanted = new boolean[model.size()];
      this.isLetters = new boolean[model.size()];
      for (int id = 0; id < model.size(); id++) {
        isWanted[id] = wanted.contains(model.word(id));
        isLetters[id] = isLetters(model.word(id));
      }
    }

    CutDocument cut(Document document, WordCursor cursor) {
      int[][] words = new int[document.values().size()][];
      char[][] offsets = new char[words.length][];
      int opening = BagTuning.OPENING_CHARACTERS;
      for (int v = 0; v < words.length; v++) {
        IntArrayList numbers = new IntArrayList();
        CharArrayList bounds = new CharArrayList();
        cursor.reset(document.values().get(v));
        while (cursor.next()) {
          int number = number(cursor);
          if (number != DROPPED) {
            numbers.add(number);
            if (cursor.reader.endOffset() <= opening) {
              bounds.add((char) cursor.reader.startOffset(), (char) cursor.reader.endOffset());
            }
          }
        }
        words[v] = numbers.toArray();
        offsets[v] = bounds.toArray();
        opening = Math.max(0, opening - document.values().get(v).length());
      }
      return new CutDocument(document, words, offsets);
    }

    private int number(WordCursor cursor) {
      int id = cursor.reader.wordId();
      if (id != WordModel.UNKNOWN) {
        return isWanted[id] || (isLetters[id] && cursor.reader.isContent()) ? id : DROPPED;
      }
      String word = new String(cursor.chars, 0, cursor.copy());
      return wanted.contains(word) || (isLetters(word) && cursor.reader.isContent())
          ? unknown.computeIfAbsent(word, absent -> next.getAndIncrement())
          : DROPPED;
    }

    /** Renumbers the documents, whose numbers so far depend on timing. Returns their words. */
    String[] sort(List<CutDocument> documents) {
      boolean[] occurs = new boolean[next.get()];
      List<int[]> values = documents.stream().flatMap(d -> Arrays.stream(d.words)).toList();
      for (int[] value : values) {
        for (int number : value) {
          occurs[number] = true;
        }
      }
      Map<String, Integer> numbers = new HashMap<>(unknown);
      IntStream.range(0, model.size())
          .filter(id -> occurs[id])
          .forEach(id -> numbers.putIfAbsent(model.word(id), id));
      String[] words = numbers.keySet().stream().sorted().toArray(String[]::new);
      int[] sorted = new int[occurs.length];
      IntStream.range(0, model.size())
          .filter(id -> occurs[id])
          .forEach(id -> sorted[id] = Arrays.binarySearch(words, model.word(id)));
      unknown.forEach((word, number) -> sorted[number] = Arrays.binarySearch(words, word));
      values.forEach(value -> Arrays.setAll(value, i -> sorted[value[i]]));
      return words;
    }

    private static boolean isLetters(String word) {
      Script script = Script.of(word.codePointAt(0));
      return script != Script.DIGIT && script != Script.SYMBOL;
    }
  }
}
