package dev.kugiri.report;

import static dev.kugiri.report.Messages.say;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.facets.LabelCheck;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.train.TrainedModels;
import dev.kugiri.train.Training;
import java.util.ArrayList;
import java.util.List;

/** What makes a training unfit to deploy as it is, each with its remedy. */
final class Warnings {
  /** Eight facets of fewer documents than this have about a dozen each, and chance shapes them. */
  private static final int ENOUGH_DOCUMENTS = 100;

  /** With facets on fewer documents than this, visitors will notice the ones that have none. */
  static final double LOW_COVERAGE = 0.6;

  private Warnings() {}

  /** A card with the warnings. The style sheet hides it while it shows none. */
  static Html html(TrainedModels trained, TopicLabels labels) {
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
    List<String> unusedSeeds = trained.topics().unusedSeeds();
    if (!unusedSeeds.isEmpty()) {
      warnings.add(say("warning.unusedSeeds", String.join(" ", unusedSeeds)));
    }
    return Html.of(
        "<div id='warnings' class='card attention'><h3><strong>%s</strong></h3><ul>%s%s%s</ul></div>",
        say("warnings"),
        warnings.stream().map(text -> Html.of("<li>%s</li>", text)).toList(),
        ofTheReview(),
        new LabelCheck(trained.topics().model(), labels)
            .faultyRules().stream()
                .map(
                    rule -> Html.of("<li class='faulty-rule'>%s</li>", say("warning.labels", rule)))
                .toList());
  }

  /** The script shows and fills those that hold after each edit. */
  private static Html ofTheReview() {
    return Html.of(
        """
        <li id='no-facets' hidden>%s</li><li id='low-coverage' hidden>%s</li>
        <li id='namesakes' hidden>%s<span lang='ja'></span></li>
        """,
        say("warning.noFacets"),
        say("warning.lowCoverage", new Html("<span class='percent'></span>")),
        say("warning.namesakes"));
  }

  static boolean hasFewDocuments(TrainedModels trained) {
    return trained.training().topics().topics() != 0
        && trained.corpus().documents().size() < ENOUGH_DOCUMENTS;
  }
}
