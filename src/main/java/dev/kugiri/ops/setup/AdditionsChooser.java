package dev.kugiri.ops.setup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.client.SolrCursor;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.client.SolrSchema;
import dev.kugiri.corpus.Fields;
import dev.kugiri.facets.TopicFields;
import dev.kugiri.lucene.KugiriTokenizer;
import dev.kugiri.ops.ConfigEntry;
import dev.kugiri.ops.Configuration;
import dev.kugiri.ops.Json;
import dev.kugiri.ops.Status;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what setup adds, so that nothing of the collection's own is replaced. */
final class AdditionsChooser {
  private final SolrEndpoint solr;
  private final Configuration now;
  private final SolrSchema schema;
  private final Setup.Request request;
  private final Consumer<String> say;

  AdditionsChooser(
      SolrEndpoint solr, Configuration now, Setup.Request request, Consumer<String> say) {
    this.solr = solr;
    this.now = now;
    this.schema = now.schema();
    this.request = request;
    this.say = say;
  }

  /** What was saved, if anything, and whatever the models or this release bring beyond it. */
  Additions choose(@Nullable Additions saved) throws IOException {
    Additions chosen = saved == null ? first() : extended(saved);
    if (request.like() != null) {
      chosen = chosen.withLike(request.like());
    }
    if (chosen.search()) {
      requireFollowable(chosen);
    }
    if (chosen.search() && !chosen.meaning() && !request.models().meaningName().isEmpty()) {
      Optional<ConfigEntry> taken = taken(chosen.withMeaning(), chosen);
      taken.ifPresent(
          entry ->
              say.accept(
                  "Note: ranking by meaning is left out, as you have your own " + entry + "."));
      chosen = taken.isEmpty() ? chosen.withMeaning() : chosen;
    }
    if (chosen.search() && chosen.suggest() == null && !request.models().phrasesName().isEmpty()) {
      boolean free = taken(chosen.withSuggest("/suggest"), chosen).isEmpty();
      chosen = chosen.withSuggest(free ? "/suggest" : Setup.HANDLER + "/suggest");
      if (!free) {
        say.accept(
            "Note: your /suggest stays. Kugiri's completions are at " + chosen.suggest() + ".");
      }
    }
    if (chosen.suggest() != null && !chosen.names() && isReindexed()) {
      chosen = taken(chosen.withNames(), chosen).isEmpty() ? chosen.withNames() : chosen;
    }
    Set<String> files = request.files().byKind().keySet();
    if (!chosen.search() && (files.contains("synonyms") || files.contains("blocked"))) {
      say.accept(
          "Note: synonyms and blocked words are for search, which --topics-only leaves out.");
    }
    return chosen;
  }

  /** Only under the present terms does a new field make the documents pending. */
  private boolean isReindexed() {
    return request.terms() == KugiriTokenizer.LATEST_TERMS;
  }

  private Additions first() throws IOException {
    TextFields asked = request.text();
    List<String> fields =
        asked.fields().isEmpty()
            ? Stream.of("title", "text").filter(schema::declares).toList()
            : asked.fields();
    String prefix = Objects.requireNonNullElse(request.prefix(), "");
    boolean select = !now.selectListsComponents();
    Additions additions =
        new Additions(
            fields,
            prefix,
            !request.topicsOnly(),
            select,
            null,
            false,
            null,
            null,
            false,
            Map.of());
    additions = additions.withText(titled(additions).and(asked));
    requireFree(additions, null);
    noteSideEffects(additions);
    if (additions.search()) {
      noteWordLists(new UserAnalysis(schema, additions.text()));
    }
    return additions;
  }

  /** An earlier setup with the fields and weights that are asked for now. None is taken away. */
  private Additions extended(Additions saved) throws IOException {
    TextFields asked = request.text();
    String title = Objects.toString(saved.title(), "");
    if ((asked.title() != null && !title.isEmpty() && !asked.title().equals(title))
        || (request.prefix() != null && !request.prefix().equals(saved.prefix()))
        || (request.topicsOnly() && saved.search())) {
      throw new IOException(
          "%s was set up with another title, prefix or --topics-only (%s). Run setup --undo first."
              .formatted(solr, Json.MAPPER.writeValueAsString(saved)));
    }
    Additions wider = saved;
    // The first release had no title.
    if (saved.title() == null && saved.search() && isReindexed()) {
      Additions withTitle = saved.withText(titled(saved));
      wider = taken(withTitle, saved).isEmpty() ? withTitle : saved;
    }
    wider = wider.withText(wider.text().and(asked));
    requireFree(wider, saved);
    if (!isReindexed() && wider.entries(schema).size() > saved.entries(schema).size()) {
      throw new IOException(
          "A field can be added only under the present terms. Leave --terms out.");
    }
    return wider;
  }

  /** Their text with the title that was asked for, or else the usual one. */
  private TextFields titled(Additions additions) {
    boolean usual =
        additions.search()
            && schema.declares("title")
            && schema.classOf("title").matches(".*(Text|Str)Field");
    String title =
        Optional.ofNullable(request.text().title())
            .or(() -> additions.fields().stream().filter(Fields.DEFAULT::isTitle).findFirst())
            .orElse(usual ? "title" : "");
    return new TextFields(additions.fields(), title, additions.weights(), false);
  }

  private void requireFree(Additions additions, @Nullable Additions earlier) throws IOException {
    requireFields(additions.text().all());
    Optional<ConfigEntry> taken = taken(additions, earlier);
    if (taken.isPresent()) {
      throw new IOException(
          "%s has its own %s. %s"
              .formatted(
                  solr,
                  taken.get(),
                  taken.get().kind() == ConfigEntry.Kind.FIELD
                      ? "Give Kugiri's fields other names with --prefix, such as kugiri_"
                      : "Add Kugiri under other names yourself, as docs/reference/configset.md shows"));
    }
  }

  private void requireFields(List<String> fields) throws IOException {
    Optional<String> missing =
        fields.stream().filter(field -> schema.field(field).isMissingNode()).findFirst();
    if (fields.isEmpty() || missing.isPresent()) {
      List<String> usable =
          schema.declared().stream()
              .filter(field -> schema.classOf(field).endsWith("TextField"))
              .toList();
      throw new IOException(
          "%s has no field %s. Name the text with --field: %s"
              .formatted(solr, missing.orElse("title or text"), String.join(", ", usable)));
    }
  }

  /** The first of these additions, beyond the earlier ones, whose name the collection uses. */
  private Optional<ConfigEntry> taken(Additions additions, @Nullable Additions earlier)
      throws IOException {
    List<String> known =
        earlier == null
            ? List.of()
            : earlier.entries(schema).stream().map(ConfigEntry::toString).toList();
    for (ConfigEntry entry : additions.entries(schema)) {
      if (!known.contains(entry.toString())
          && entry.kind() != ConfigEntry.Kind.COPY
          && !isOwnStatusHandler(entry)
          && (now.find(entry).isPresent() || isFilledDynamicField(entry))) {
        return Optional.of(entry);
      }
    }
    return Optional.empty();
  }

  private boolean isOwnStatusHandler(ConfigEntry entry) {
    return entry.name().equals(Status.HANDLER)
        && now.handler(Status.HANDLER).path("class").equals(entry.definition().path("class"));
  }

  /** Whether documents may have this field already, by a dynamic pattern. */
  private boolean isFilledDynamicField(ConfigEntry entry) throws IOException {
    JsonNode field = schema.field(entry.name());
    if (entry.kind() != ConfigEntry.Kind.FIELD || field.isMissingNode()) {
      return false;
    }
    if (!field.path("indexed").asBoolean() && !field.path("docValues").asBoolean()) {
      return field.path("stored").asBoolean();
    }
    SolrParameters search = SolrParameters.of("fq", entry.name() + ":*").with("fl", schema.key());
    SolrCursor having = new SolrCursor(solr, schema.key(), search);
    // A search that the handler narrows cannot show that none has it.
    return !having.next().isEmpty() || !having.forcedByHandler().isEmpty();
  }

  private void noteSideEffects(Additions additions) {
    if (!additions.select()) {
      say.accept(
          "Note: /select lists its own components. For topics=true there, add topics to them.");
    }
    for (SolrSchema.Copy copy : schema.copies()) {
      if (TopicFields.withPrefix(additions.prefix()).derived().stream()
          .anyMatch(field -> copy.copies(field, copy.target()))) {
        say.accept(
            "Note: your copyField from %s will copy Kugiri's own fields to %s too."
                .formatted(copy.source(), copy.target()));
      }
    }
  }

  /** What shows without the plugin. The replicas check the rest before anything is added. */
  private void requireFollowable(Additions additions) throws IOException {
    String path = additions.followed();
    JsonNode handler = now.handler(path);
    boolean ours = handler.path("class").asText().equals("dev.kugiri.solr.KugiriSearchHandler");
    if (!ours && !Additions.isStockSearchHandler(handler)) {
      throw new IOException(
          "Kugiri cannot follow %s: %s. Name a solr.SearchHandler that has the filters for visitors, with --like. Nothing was changed."
              .formatted(
                  path,
                  handler.isMissingNode()
                      ? "there is no such handler"
                      : "its class is " + handler.path("class").asText()));
    }
  }

  /** The lists that the operator keeps for these fields do not apply to Kugiri's by themselves. */
  private void noteWordLists(UserAnalysis analysis) {
    if (request.files().synonyms() == null) {
      for (String file : analysis.synonymFiles()) {
        say.accept(
            "Note: your fields use the synonyms in %1$s. For /kugiri to do so, add --synonyms %1$s."
                .formatted(file));
      }
    }
    if (request.files().overrides() == null) {
      for (String file : analysis.dictionaries().keySet()) {
        say.accept(
            "Note: Kugiri finds the words of %1$s without it. For its cuts, add --overrides %1$s."
                .formatted(file));
      }
    }
  }
}
