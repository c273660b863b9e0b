package dev.kugiri.report;

import static dev.kugiri.report.Messages.say;

import dev.kugiri.corpus.Document;
import dev.kugiri.topics.Evidence;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.train.TrainedModels;
import dev.kugiri.train.topics.labels.TopicDetail;
import dev.kugiri.train.topics.labels.TopicWord;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The card of a topic or group: its numbers, its controls, and a topic's words and documents. */
final class TopicCards {
  private static final int DOCUMENTS = 5;
  private static final int TITLE_CHARACTERS = 60;
  private static final int TEXT_CHARACTERS = 90;

  private final List<Document> corpus;
  private final Map<Integer, TopicDetail> details;
  private final FacetDocuments documents;

  TopicCards(TrainedModels trained, FacetDocuments documents) {
    this.corpus = trained.corpus().documents();
    this.details = trained.topics().details();
    this.documents = documents;
  }

  Html of(TopicGroup group, double hue) {
    return Html.of(
        """
        <article class='card topic group' id='topic-%d' style='--hue:%.0f'>
        %s<p class='note'>%s · %s</p>%s</article>
        """,
        group.id(),
        hue,
        heading(group.id(), Html.NONE),
        say("group"),
        size(group.id()),
        form(false));
  }

  Html of(Topic topic, double hue) {
    TopicDetail detail = Objects.requireNonNull(details.get(topic.id()));
    TopicMembers members = TopicMembers.of(topic.id(), documents);
    List<String> seedLines =
        MixedTopic.seedLines(
            detail.words().stream().map(TopicWord::text).toList(),
            documents.own(topic.id()).stream().mapToObj(corpus::get).toList());
    Html flag = Html.of("<span class='tag flag'>%s</span>", say("topic.mixed"));
    return Html.of(
        """
        <article class='card topic' id='topic-%d' style='--hue:%.0f'>
        %s<p class='note'>%s%s%s · %s</p>%s%s%s
        <div class='columns'><div><h4>%s</h4><ol class='ranked' lang='ja'>%s</ol></div>
        <div class='best'><h4>%s</h4>%s</div><div class='weak'><h4>%s</h4>%s</div></div></article>
        """,
        topic.id(),
        hue,
        heading(topic.id(), seedLines.isEmpty() ? Html.NONE : flag),
        topic.description().isEmpty()
            ? Html.NONE
            : Html.of("<span lang='ja'>%s</span> · ", topic.description()),
        size(topic.id()),
        truth(topic.id()),
        say("topic.coherence", detail.coherence()),
        form(!documents.model().groups().isEmpty()),
        whyUnlisted(detail),
        howToPart(seedLines),
        say("words"),
        words(detail.words()),
        say("topic.best"),
        quotes(members, members.best(DOCUMENTS)),
        say("topic.weak"),
        quotes(members, members.nearCutOff(DOCUMENTS)));
  }

  private Html heading(int id, Html flag) {
    return Html.of(
        """
        <h3><span class='id'>%d</span> <span class='label' lang='ja'>%s</span> \
        %s<span class='tag status'></span></h3>
        """,
        id, documents.curation().label(id), flag);
  }

  private Html size(int id) {
    int count = documents.count(id);
    return Html.of(
        "%s <span class='count'>%,d</span> · %s <span class='percent'>%s</span>",
        say("documents"), count, say("topics.percent"), documents.percent(count));
  }

  /** The estimate is of the label that training proved, whatever the operator calls the facet. */
  private Html truth(int id) {
    Evidence evidence = documents.model().evidence(id);
    String label = Objects.requireNonNull(documents.model().topic(id)).label();
    return evidence == null
        ? Html.NONE
        : Html.of(" · %s", say("topic.truth", 100 * evidence.trueShare(), label));
  }

  /** The script gives the controls their values and options. */
  private static Html form(boolean movable) {
    return Html.of(
        """
        <form autocomplete='off'>
        <label class='check'><input name='show' type='checkbox'> %s</label>
        <label>%s <input name='label' type='text' lang='ja'></label>%s
        <label>%s <select name='into' lang='ja'></select></label></form>
        <p class='advice namesake' hidden>%s</p>
        """,
        say("review.public"),
        say("label"),
        movable
            ? Html.of("<label>%s <select name='group' lang='ja'></select></label>", say("group"))
            : Html.NONE,
        say("review.into"),
        say("review.namesake"));
  }

  private static Html whyUnlisted(TopicDetail detail) {
    return detail.unlisted() == null
        ? Html.NONE
        : Html.of(
            "<p class='advice unlisted'>%s %s</p>",
            say("topic.unlisted." + detail.unlisted()), say("topic.unlisted.remedy"));
  }

  private static Html howToPart(List<String> seedLines) {
    return seedLines.isEmpty()
        ? Html.NONE
        : Html.of(
            "<div class='advice mixed'>%s<pre lang='ja'>%s</pre></div>",
            say("topic.mixed.advice"), seedLines);
  }

  /** Every candidate, for the slider to reorder; the style sheet shows the first few. */
  private static List<Html> words(List<TopicWord> words) {
    double most = words.stream().mapToDouble(TopicWord::inTopic).max().orElse(1);
    return words.stream()
        .sorted(Comparator.comparingDouble(word -> -word.relevance(TopicWord.LAMBDA)))
        .map(
            word ->
                Html.of(
                    "<li data-frequent='%.3f' data-distinctive='%.3f' style='--size:%.0f%%'>%s</li>",
                    word.relevance(1), word.relevance(0), 100 * word.inTopic() / most, word.text()))
        .toList();
  }

  private Html quotes(TopicMembers members, List<Integer> chosen) {
    if (chosen.isEmpty()) {
      return Html.of("<p class='note'>%s</p>", say("none"));
    }
    return Html.of(
        "<ul class='quotes' lang='ja'>%s</ul>",
        chosen.stream().map(place -> quote(corpus.get(place), members.weight(place))).toList());
  }

  private static Html quote(Document document, float weight) {
    String id = Excerpts.opening(document.id(), TITLE_CHARACTERS);
    String text =
        document.values().stream()
            .filter(value -> !value.equals(document.title()))
            .findFirst()
            .orElse("");
    return Html.of(
        "<li><data>%.2f</data><b>%s</b> <small>%s</small><p>%s</p></li>",
        weight,
        Excerpts.opening(document.title(), TITLE_CHARACTERS),
        id,
        Excerpts.opening(text, TEXT_CHARACTERS));
  }
}
