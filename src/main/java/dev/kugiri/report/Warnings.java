package dev.kugiri.report;

import static dev.kugiri.report.Messages.say;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.topics.Topic;
import dev.kugiri.train.TrainedModels;
import dev.kugiri.train.Training;
import java.util.ArrayList;
import java.util.List;

/** What makes a training unfit to deploy as it is, each with its remedy. */
final class Warnings {
  /** Eight facets of fewer documents than this have about a dozen each, and chance shapes them. */
  private static final int ENOUGH_DOCUMENTS = 100;

  /** With facets on fewer documents than this, visitors will notice the ones that have none. */
  private static final double LOW_COVERAGE = 0.6;

  private Warnings() {}

  /** A card with the warnings, or nothing if there are none. */
  static Html html(TrainedModels trained, FacetDocuments documents) {
    Corpus corpus = trained.corpus();
    Training training = trained.training();
    List<Html> warnings = new ArrayList<>();
    if (hasFewDocuments(trained)) {
      warnings.add(say("warning.fewDocuments", corpus.documents().size(), ENOUGH_DOCUMENTS));
    }
    if (training.wantsBase(corpus)) {
      warnings.add(say("warning.littleText", corpus.characters()));
    }
    int minDocuments = training.words().minDocuments();
    if (training.keptWords() == null && corpus.documents().size() < minDocuments) {
      warnings.add(say("warning.noWords", minDocuments));
    }
    if (trained.topics().whyNone() != null) {
      warnings.add(say("warning.noTopics." + trained.topics().whyNone()));
    }
    List<Topic> topics = documents.model().topics();
    if (!topics.isEmpty() && topics.stream().noneMatch(Topic::facet)) {
      warnings.add(say("warning.noFacets"));
    } else if (hasLowCoverage(documents)) {
      warnings.add(
          say("warning.lowCoverage", documents.percent(documents.covered().cardinality())));
    }
    List<String> unusedSeeds = trained.topics().unusedSeeds();
    if (!unusedSeeds.isEmpty()) {
      warnings.add(say("warning.unusedSeeds", String.join(" ", unusedSeeds)));
    }
    documents.facets().problems().forEach(problem -> warnings.add(say("warning.labels", problem)));
    return warnings.isEmpty()
        ? Html.NONE
        : Html.of(
            "<div id='warnings' class='card attention'><h3><strong>%s</strong></h3><ul>%s</ul></div>",
            say("warnings"), warnings.stream().map(text -> Html.of("<li>%s</li>", text)).toList());
  }

  static boolean hasFewDocuments(TrainedModels trained) {
    return trained.training().topics().topics() != 0
        && trained.corpus().documents().size() < ENOUGH_DOCUMENTS;
  }

  static boolean hasLowCoverage(FacetDocuments documents) {
    return !documents.model().topics().isEmpty()
        && documents.covered().cardinality() < LOW_COVERAGE * documents.mixtures().size();
  }
}
