package dev.kugiri.report;

import static dev.kugiri.report.Messages.say;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.corpus.Tally;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.task.Convergence;
import dev.kugiri.train.TrainedModels;
import dev.kugiri.train.topics.TopicTraining;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One training as one offline page. It holds no date, so the same training gives the same bytes.
 *
 * @lucene.internal
 */
public final class Report {
  /**
   * The demo that serves a report beside its search page.
   *
   * @param models the folder of its models
   * @param labelFile the one that its core reads
   * @param reload the request that reloads that core
   */
  public record DemoCore(Path models, Path labelFile, URI reload) {}

  private final TrainedModels trained;
  private final TopicLabels labels;
  private final FacetDocuments documents;

  private Report(TrainedModels trained, TopicLabels labels) {
    this.trained = trained;
    this.labels = labels;
    this.documents =
        new FacetDocuments(trained.topics().model(), labels, trained.topics().mixtures());
  }

  /** The whole of report.html, with a review that starts from this label file. */
  public static String html(TrainedModels trained, TopicLabels labels) throws IOException {
    return html(trained, labels, null);
  }

  /**
   * The same for a demo, if one is given: with a way back to its page, and commands for its core.
   */
  public static String html(TrainedModels trained, TopicLabels labels, @Nullable DemoCore demo)
      throws IOException {
    String script = resource("page.js") + resource("review.js") + resource("review-view.js");
    return Html.of(
            resource("report.html"),
            Base64.getEncoder().encodeToString(DigestUtils.sha256(script)),
            new Html(resource("report.css")),
            new Report(trained, labels).body(demo),
            new Html(script))
        .markup();
  }

  private Html body(@Nullable DemoCore demo) throws IOException {
    return Html.of(
        """
        <header><h1>%s</h1>%s<button id='language'>%s</button></header>
        <nav>%s <a href='#'>%s</a></nav>
        <main><p class='notice'>%s</p>%s</main>
        """,
        say("title"),
        demo == null ? Html.NONE : Html.of("<a id='to-demo' href='./'>%s</a>", say("toDemo")),
        say("otherLanguage"),
        Stream.of("topics", "changes", "words", "corpus")
            .map(section -> Html.of("<a href='#%s'>%s</a>", section, say(section)))
            .toList(),
        say("top"),
        say("notice"),
        List.of(
            glance(),
            Warnings.html(trained, labels),
            new TopicsSection(trained, labels, documents).html(HowToApply.html(demo)),
            changes(),
            new WordsSection(trained.words().model(), trained.corpus().documents()).html(),
            corpus(),
            convergence()));
  }

  private Html glance() {
    Corpus corpus = trained.corpus();
    Convergence wordChain = Convergence.of(trained.words().trace());
    Convergence topicChain = Convergence.of(trained.topics().trace());
    long skipped = corpus.tally().skipped().values().stream().mapToLong(Long::longValue).sum();
    int covered = documents.covered().cardinality();
    return Html.of(
        "<div class='glance'>%s<div id='coverage'>%s</div></div>",
        List.of(
            tile(
                "corpus",
                "documents",
                Html.of("%,d", corpus.documents().size()),
                say(corpus.isSampled() ? "glance.sampled" : "glance.skipped", skipped),
                skipped > 0 || Warnings.hasFewDocuments(trained)),
            tile(
                "convergence",
                "wordModel",
                say("convergence." + wordChain),
                say("glance.words", trained.words().model().size()),
                isUnsettled(wordChain)),
            tile(
                "convergence",
                "topicModel",
                say("convergence." + topicChain),
                Html.of(
                    "<span id='facet-count'>%,d</span> %s",
                    documents.facets().all().size(), say("glance.facets")),
                isUnsettled(topicChain))),
        tile(
            "topics",
            "glance.coverage",
            Html.of("<span class='percent'>%s</span>", documents.percent(covered)),
            Html.of(
                "<span class='count'>%,d</span> %s",
                covered, say("glance.of", corpus.documents().size())),
            false));
  }

  private static Html tile(String section, String name, Html value, Html note, boolean attention) {
    return Html.of(
        "<a class='card%s' href='#%s'>%s<strong>%s</strong>%s</a>",
        attention ? " attention" : "", section, say(name), value, note);
  }

  private Html changes() {
    Account account = Account.of(trained, labels, documents);
    return account == null ? ChangesSection.none() : new ChangesSection(account).html();
  }

  private Html corpus() {
    Corpus corpus = trained.corpus();
    Tally tally = corpus.tally();
    List<Html> facts = new ArrayList<>();
    facts.add(fact("corpus.source", corpus.name()));
    if (!tally.fields().isEmpty()) {
      facts.add(fact("corpus.fields", String.join(", ", tally.fields())));
    }
    facts.add(fact("corpus.read", say("corpus.size", tally.documents(), tally.characters())));
    if (corpus.isSampled()) {
      facts.add(
          fact(
              "corpus.sample", say("corpus.size", corpus.documents().size(), corpus.characters())));
    }
    if (tally.skipped().isEmpty()) {
      facts.add(fact("corpus.skipped", say("corpus.nothing")));
    }
    tally
        .skipped()
        .forEach((kind, count) -> facts.add(fact("corpus.skipped", skipped(kind, count))));
    if (!labels.name().isEmpty()) {
      facts.add(fact("corpus.labels", labels.name()));
    }
    facts.add(fact("wordModel", trained.words().model().fingerprint()));
    facts.add(fact("topicModel", trained.topics().model().fingerprint()));
    return Html.of(
        "<section id='corpus'><h2>%s</h2><dl class='card'>%s</dl></section>", say("corpus"), facts);
  }

  private static Html skipped(String kind, long count) {
    return Html.of("%s: %,d", Messages.translate("skipped.", kind), count);
  }

  private static Html fact(String name, Object value) {
    return Html.of("<dt>%s</dt><dd>%s</dd>", say(name), value);
  }

  private Html convergence() {
    return Html.of(
        "<section id='convergence'><h2>%s</h2><p>%s</p><div class='pair'>%s%s</div></section>",
        say("convergence"),
        say("convergence.about"),
        chain("words", trained.words().trace(), 1, "--word-sweeps"),
        chain(
            "topics", trained.topics().trace(), TopicTraining.SWEEPS_PER_POINT, "--topic-sweeps"));
  }

  private static Html chain(String name, double[] trace, int sweepsPerPoint, String sweepsFlag) {
    Convergence convergence = Convergence.of(trace);
    return Html.of(
        "<div class='card%s'><h3>%s: <strong>%s</strong></h3><p class='note'>%s</p>%s</div>",
        isUnsettled(convergence) ? " attention" : "",
        say(name),
        say("convergence." + convergence),
        say("convergence." + convergence + ".advice", sweepsFlag),
        TracePlot.of(trace, sweepsPerPoint));
  }

  private static boolean isUnsettled(Convergence convergence) {
    return convergence != Convergence.SETTLED && convergence != Convergence.NOT_RUN;
  }

  /** With the line ends that a browser hashes, whatever a checkout did to them. */
  private static String resource(String name) throws IOException {
    return IOUtils.resourceToString("/dev/kugiri/report/" + name, UTF_8).replace("\r\n", "\n");
  }
}
