package dev.kugiri.report;

import static dev.kugiri.report.Messages.say;

import dev.kugiri.facets.Curation;
import dev.kugiri.facets.Curation.Status;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.TrainedModels;
import dev.kugiri.train.topics.labels.TopicWord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The review: a table of the facets, which the script draws, and a card for each group and topic.
 */
final class TopicsSection {
  /** Steps of the golden angle keep the hues of neighbouring cards far apart. */
  private static final double GOLDEN_ANGLE = 137.508;

  private static final double FIRST_HUE = 255;

  private final FacetDocuments documents;
  private final TopicLabels labels;
  private final TopicCards cards;

  TopicsSection(TrainedModels trained, TopicLabels labels, FacetDocuments documents) {
    this.documents = documents;
    this.labels = labels;
    this.cards = new TopicCards(trained, documents);
  }

  Html html(Html howToApply) {
    List<Topic> topics = topicsInOrder();
    if (topics.isEmpty()) {
      return Html.of(
          "<section id='topics'><h2>%s</h2><p>%s</p></section>", say("topics"), say("topics.none"));
    }
    return Html.of(
        """
        <section id='topics' data-review='%s'><h2>%s</h2><p>%s</p><p>%s</p>
        <div class='card'>%s
        <label class='check'><input id='approved-only' type='checkbox'> %s</label></div>
        %s%s%s
        <div class='actions'><button id='discard' hidden>%s</button>
        <button id='download' aria-keyshortcuts='Control+S Meta+S'>%s <kbd>Ctrl/⌘+S</kbd></button>
        </div><template id='ask-discard'>%s</template><template id='ask-namesakes'>%s</template>
        </section>
        """,
        ReviewData.json(documents, labels),
        say("topics"),
        say("topics.about"),
        say("topics.numbers", topics.get(0).id(), documents.mixtures().size()),
        table(),
        say("review.approvedOnly"),
        howToApply,
        slider(),
        cards(topics),
        say("review.discard"),
        say("review.download"),
        say("review.askDiscard"),
        say("review.askNamesakes"));
  }

  /** The public ones first, and then the largest. */
  private List<Topic> topicsInOrder() {
    return documents.model().topics().stream()
        .sorted(
            Comparator.comparing(
                    (Topic topic) -> documents.curation().status(topic.id()) != Status.PUBLIC)
                .thenComparingInt(topic -> -documents.own(topic.id()).cardinality()))
        .toList();
  }

  /** Each group's card and then its topics', which share its hue. */
  private List<Html> cards(List<Topic> topics) {
    Curation curation = documents.curation();
    List<Html> all = new ArrayList<>();
    int colours = 0;
    for (TopicGroup group :
        documents.model().groups().stream()
            .sorted(Comparator.comparingInt(one -> -documents.count(one.id())))
            .toList()) {
      double hue = hue(colours++);
      all.add(cards.of(group, hue));
      topics.stream()
          .filter(topic -> curation.group(topic.id()) == group.id())
          .forEach(topic -> all.add(cards.of(topic, hue)));
    }
    for (Topic topic : topics) {
      if (curation.group(topic.id()) == TopicModel.NO_TOPIC) {
        all.add(cards.of(topic, hue(colours++)));
      }
    }
    return all;
  }

  private static double hue(int rank) {
    return (FIRST_HUE + rank * GOLDEN_ANGLE) % 360;
  }

  /** The table's frame, and the templates from which the script fills it. */
  private static Html table() {
    return Html.of(
        """
        <table><thead><tr><th class='number'>%s</th><th>%s</th><th class='number'>%s</th>\
        <th class='number'>%s</th><th class='bar'></th></tr></thead><tbody id='public'></tbody>
        <tbody id='not-public-heading'><tr><th colspan='4'>%s</th></tr></tbody>
        <tbody id='not-public'></tbody></table>
        <template id='row'><tr class='topic'><td class='number id'></td><td class='name'>\
        <a class='label' lang='ja'></a> <span class='tag status'></span> \
        <span class='description' lang='ja'></span></td><td class='number count'></td>\
        <td class='number percent'></td><td class='bar'><i></i></td></tr></template>%s
        """,
        say("id"),
        say("label"),
        say("documents"),
        say("topics.percent"),
        say("topics.notPublic"),
        Stream.of(Status.values())
            .filter(status -> status != Status.PUBLIC)
            .map(
                status ->
                    Html.of(
                        "<template id='status-%s'>%s</template>", status, say("status." + status)))
            .toList());
  }

  private static Html slider() {
    return Html.of(
        """
        <label class='slider'><b>%s</b> <span>%s</span>
        <input id='relevance' type='range' min='0' max='1' step='0.05' value='%s'
        autocomplete='off'> <span>%s</span> <output>λ = %3$.2f</output></label>
        <p class='note'>%s</p>
        """,
        say("topics.rank"),
        say("topics.distinctive"),
        TopicWord.LAMBDA,
        say("topics.frequent"),
        say("topic.coherence.about"));
  }
}
