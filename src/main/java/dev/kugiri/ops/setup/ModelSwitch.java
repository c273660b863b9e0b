package dev.kugiri.ops.setup;

import dev.kugiri.ops.ConfigChange;
import dev.kugiri.ops.ConfigEntry;
import dev.kugiri.ops.Configuration;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Plans the way from a collection's models and terms to others, with no moment at which a search
 * can miss.
 *
 * <p>First queries ask for what documents of either kind have. Only when every replica does that,
 * documents get the new models. When none is left with the old ones, queries allow for the new
 * alone. Each step follows from the schema and the count of such documents, so the same call goes
 * on after an interruption, and a call with the old models goes back.
 */
final class ModelSwitch {
  private final Setup.Request request;
  private final ModelFiles models;
  private final List<ConfigChange> changes = new ArrayList<>();
  private final List<ConfigEntry> suggesters;
  private List<ConfigEntry> types;

  ModelSwitch(Configuration now, Setup.Request request) {
    this.request = request;
    this.models = request.models();
    this.types =
        now.all(ConfigEntry.Kind.TYPE).stream()
            .filter(
                type ->
                    new ModelSettings(type).usesKugiri() || new ModelSettings(type).isMeaningType())
            .toList();
    this.suggesters =
        now.all(ConfigEntry.Kind.COMPONENT).stream()
            .filter(component -> new ModelSettings(component).isSuggester())
            .map(component -> now.find(component).orElseThrow())
            .distinct()
            .toList();
  }

  /** A new entry, as a switch that has ended would leave it. */
  static ConfigEntry finished(ConfigEntry entry, Setup.Request request) {
    return new ModelSettings(entry)
        .indexWith(request.models(), request.terms())
        .queryWith(request.models().wordsName(), null)
        .queryTerms(request.terms(), request.terms())
        .overrideWith(request.files().overrides())
        .suggestWith(request.models(), request.files().blocked())
        .entry();
  }

  /** Whether the schema has a Kugiri tokenizer at all. */
  boolean isPossible() {
    return types.stream().anyMatch(type -> new ModelSettings(type).usesKugiri());
  }

  /** The optional models for which the collection has no setting. */
  List<String> unusedModels() {
    List<String> unused = new ArrayList<>();
    if (types.stream().noneMatch(type -> new ModelSettings(type).isMeaningType())) {
      unused.add(models.meaningName());
    }
    if (suggesters.isEmpty()) {
      unused.add(models.phrasesName());
    }
    unused.removeIf(String::isEmpty);
    return unused;
  }

  /**
   * The changes to make now.
   *
   * @param documents how many the collection has
   * @param pending how many of them lack the models that documents get now
   */
  List<ConfigChange> plan(long documents, long pending) throws IOException {
    String words = models.wordsName();
    int terms = request.terms();
    for (ConfigEntry type : types) {
      if (pending > 0 && new ModelSettings(type).wordsOtherThan(words).size() > 1) {
        throw new IOException(
            "Documents of two word models are in the index, and queries cannot serve a third. Run"
                + " kugiri reindex first, or go back to the earlier --model.");
      }
    }
    if (documents > 0) {
      step("Query for documents of both the earlier and the new models", this::queryingBoth);
    }
    step(
        "Index with " + words + ", " + models.topicsName() + " and terms " + terms,
        type -> type.indexWith(models, terms).overrideWith(request.files().overrides()));
    if (documents == 0 || (pending == 0 && changes.isEmpty())) {
      step(
          "Query with " + words + " and terms " + terms + " alone",
          type -> type.queryWith(words, null).queryTerms(terms, terms));
    }
    for (ConfigEntry before : suggesters) {
      ConfigEntry after =
          new ModelSettings(before).suggestWith(models, request.files().blocked()).entry();
      if (!after.equals(before)) {
        changes.add(ConfigChange.replacing("Change " + after, List.of(before), List.of(after)));
      }
    }
    return changes;
  }

  private ModelSettings queryingBoth(ModelSettings type) {
    if (!type.indexWords().equals(models.wordsName())) {
      type.queryWith(models.wordsName(), type.indexWords());
    }
    type.termsOtherThan(request.terms())
        .ifPresent(other -> type.queryTerms(request.terms(), other));
    return type;
  }

  /** Whether, after the planned changes, queries still allow for other words or terms. */
  boolean isUnfinished() {
    return types.stream()
        .map(ModelSettings::new)
        .anyMatch(
            type ->
                !type.wordsOtherThan(models.wordsName()).isEmpty()
                    || type.termsOtherThan(request.terms()).isPresent());
  }

  private void step(String summary, UnaryOperator<ModelSettings> rewrite) {
    List<ConfigEntry> next =
        types.stream().map(type -> rewrite.apply(new ModelSettings(type)).entry()).toList();
    List<ConfigEntry> before = types.stream().filter(type -> !next.contains(type)).toList();
    List<ConfigEntry> after = next.stream().filter(type -> !types.contains(type)).toList();
    if (!after.isEmpty()) {
      changes.add(ConfigChange.replacing(summary, before, after));
    }
    types = next;
  }
}
