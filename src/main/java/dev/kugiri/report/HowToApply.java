package dev.kugiri.report;

import static dev.kugiri.report.Messages.say;

import org.jspecify.annotations.Nullable;

/** The commands that put a downloaded label file to use, and the place where the page shows it. */
final class HowToApply {
  private HowToApply() {}

  static Html html(Report.@Nullable DemoCore demo) {
    return Html.of(
        """
        <details id='apply' class='card'><summary>%s</summary>
        %s<p>%s</p><pre id='label-file' lang='ja'></pre></details>
        """,
        say("review.apply"), demo == null ? onAServer() : onTheDemo(demo), say("review.file"));
  }

  private static Html onAServer() {
    return Html.of(
        """
        <p>%s</p><pre id='check-command'>kugiri check --labels topic-labels.txt --model DIR</pre>
        <p>%s</p>
        <p>%s</p><pre>cp topic-labels.txt /var/solr/data/CORE/conf/
        curl 'http://localhost:8983/solr/admin/cores?action=RELOAD&amp;core=CORE'</pre>
        <p>%s</p><pre>bin/solr zk cp file:topic-labels.txt \
        zk:/configs/CONFIGSET/topic-labels.txt -z localhost:9983
        curl 'http://localhost:8983/solr/admin/collections?action=RELOAD&amp;name=COLLECTION'</pre>
        <p>%s</p>
        """,
        say("review.check"),
        say("review.deploy"),
        say("review.standalone"),
        say("review.cloud"),
        say("review.setup"));
  }

  private static Html onTheDemo(Report.DemoCore demo) {
    return Html.of(
        """
        <p>%s</p><pre id='demo-commands'>kugiri check --labels topic-labels.txt --model %s
        cp topic-labels.txt %s
        curl %s</pre>
        """,
        say("review.demo"), quoted(demo.models()), quoted(demo.labelFile()), quoted(demo.reload()));
  }

  /** As one word of a POSIX shell. */
  private static String quoted(Object word) {
    return "'" + word.toString().replace("'", "'\\''") + "'";
  }
}
