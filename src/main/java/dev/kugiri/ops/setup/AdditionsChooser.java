package dev.kugiri.ops.setup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.client.SolrCursor;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.client.SolrSchema;
import dev.kugiri.corpus.Fields;
import dev.kugiri.facets.TopicFields;
import dev.kugiri.ops.ConfigEntry;
import dev.kugiri.ops.Configuration;
import dev.kugiri.ops.Json;
import dev.kugiri.ops.Status;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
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
    Additions chosen = saved == null ? first() : withTitleIfNew(requireSame(saved));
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
      chosen = chosen.withSuggest(free ? "/suggest" : Additions.HANDLER + "/suggest");
      if (!free) {
        say.accept(
            "Note: your /suggest stays. Kugiri's completions are at " + chosen.suggest() + ".");
      }
    }
    return chosen;
  }

  private Additions first() throws IOException {
    List<String> named = request.fields().named();
    List<String> fields =
        named.isEmpty() ? Stream.of("title", "text").filter(schema::declares).toList() : named;
    String prefix = Objects.requireNonNullElse(request.prefix(), "");
    Additions additions =
        new Additions(
            fields,
            prefix,
            !request.topicsOnly(),
            !now.selectListsComponents(),
            null,
            false,
            null,
            null);
    additions = additions.withTitle(title(additions));
    requireFields(additions.text());
    Optional<ConfigEntry> taken = taken(additions, null);
    if (taken.isPresent()) {
      throw new IOException(
          "%s has its own %s. %s"
              .formatted(
                  solr,
                  taken.get(),
                  taken.get().kind() == ConfigEntry.Kind.FIELD
                      ? "Give Kugiri's fields other names with --prefix, such as kugiri_"
                      : "Add Kugiri under other names yourself, as docs/solr.md shows"));
    }
    noteSideEffects(additions);
    noteWordLists(additions);
    return additions;
  }

  /** A collection that an earlier release set up gets its title as its documents get new terms. */
  private Additions withTitleIfNew(Additions saved) throws IOException {
    if (saved.title() != null || !saved.search() || request.terms() == 1) {
      return saved;
    }
    Additions titled = saved.withTitle(title(saved));
    requireFields(titled.text());
    return taken(titled, saved).isEmpty() ? titled : saved.withTitle("");
  }

  private String title(Additions additions) {
    Fields asked = request.fields();
    if (asked.title() != null) {
      return asked.title();
    }
    boolean usual =
        additions.search()
            && schema.declares("title")
            && schema.classOf("title").matches(".*(Text|Str)Field");
    return additions.fields().stream()
        .filter(asked::isTitle)
        .findFirst()
        .orElse(usual ? "title" : "");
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

  private Additions requireSame(Additions saved) throws IOException {
    Fields asked = request.fields();
    if ((!asked.named().isEmpty() && !Set.copyOf(asked.named()).equals(Set.copyOf(saved.fields())))
        || (asked.title() != null && saved.title() != null && !asked.title().equals(saved.title()))
        || (request.prefix() != null && !request.prefix().equals(saved.prefix()))
        || (request.topicsOnly() && saved.search())) {
      throw new IOException(
          "%s was set up with other fields, prefix or --topics-only (%s). Run setup --undo first."
              .formatted(solr, Json.MAPPER.writeValueAsString(saved)));
    }
    return saved;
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
  private void noteWordLists(Additions additions) {
    Set<String> types = new LinkedHashSet<>();
    for (String field : additions.text()) {
      types.add(schema.field(field).path("type").asText());
      schema.copies().stream()
          .filter(copy -> copy.copies(field, copy.target()))
          .forEach(copy -> types.add(schema.field(copy.target()).path("type").asText()));
    }
    Set<String> notes = new LinkedHashSet<>();
    for (JsonNode type : schema.types()) {
      if (additions.search() && types.contains(type.path("name").asText())) {
        for (String file :
            request.files().synonyms() == null
                ? type.findValuesAsText("synonyms")
                : List.<String>of()) {
          notes.add(
              "Note: your fields use the synonyms in %1$s, and /kugiri does not yet. Try the file with kugiri check --synonyms, then run setup with --synonyms %1$s."
                  .formatted(file));
        }
        for (String file : type.findValuesAsText("userDictionary")) {
          notes.add(
              "Note: Kugiri does not read the user dictionary %s, and finds its words without it. See docs/from-kuromoji.md."
                  .formatted(file));
        }
      }
    }
    notes.forEach(say);
  }
}
