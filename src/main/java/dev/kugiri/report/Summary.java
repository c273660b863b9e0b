package dev.kugiri.report;

import dev.kugiri.facets.FacetChanges.Change;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.train.TrainedModels;
import java.util.ArrayList;
import java.util.List;

/**
 * The report's facets and changes, for a console or a program.
 *
 * @param facets the public ones
 * @param changes none for a first training
 * @param lines all that in words
 * @lucene.internal
 */
public record Summary(List<Count> facets, List<Change> changes, List<String> lines) {
  /** A facet, and how many of the training's documents it has. */
  public record Count(int id, String label, int documents) {}

  /** What visitors will see under this label file. */
  public static Summary of(TrainedModels trained, TopicLabels labels) {
    FacetDocuments documents =
        new FacetDocuments(trained.topics().model(), labels, trained.topics().mixtures());
    List<Count> facets =
        documents.facets().all().stream()
            .map(one -> new Count(one.id(), one.label(), documents.found(one.id()).cardinality()))
            .toList();
    List<String> lines = new ArrayList<>();
    if (!documents.model().topics().isEmpty()) {
      lines.add(
          facets.size()
              + " facets hold "
              + documents.covered().cardinality()
              + " of "
              + documents.mixtures().size()
              + " documents:");
    }
    Account account = Account.of(trained, labels, documents);
    if (account != null) {
      lines.addAll(account.lines());
      return new Summary(facets, account.changes().all(), lines);
    }
    for (Count facet : facets) {
      lines.add("  " + facet.id + " " + facet.label + ": " + facet.documents + " documents");
    }
    return new Summary(facets, List.of(), lines);
  }
}
