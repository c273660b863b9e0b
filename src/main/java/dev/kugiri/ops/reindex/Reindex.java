package dev.kugiri.ops.reindex;

import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.ops.CollectionLayout;
import dev.kugiri.ops.Status;
import dev.kugiri.task.Progress;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Indexes a collection's documents again from what it holds, in place or into another. */
public final class Reindex {
  /**
   * What the operator asked for.
   *
   * @param expendable the fields that may change or be lost
   * @param dryRun whether to stop after the rehearsal
   * @param runProcessors whether copies pass the target's own update processors
   */
  public record Options(Set<String> expendable, boolean dryRun, boolean runProcessors) {}

  /** Whose document a copy keeps where both sides have changed it. */
  public enum Prefer {
    /** Both stay as they are. */
    NEITHER,
    SOURCE,
    TARGET
  }

  /**
   * What a run in place did, or a dry run would do, in top-level documents.
   *
   * @param reindexed those that were written
   */
  public record Rewritten(long reindexed) {}

  /**
   * What a copy did, or a dry run would do, in top-level documents.
   *
   * @param upToDate those that neither side had changed
   * @param changedInTarget those that only the target had written or deleted, and that stay so
   * @param conflicts the ids of those that both had changed, and that stay as they are on each
   */
  public record Copied(
      long copied, long deleted, long upToDate, long changedInTarget, List<String> conflicts) {
    /** Fails with the ids of the conflicts, if there are any. */
    public void requireNoConflicts() throws IOException {
      if (!conflicts.isEmpty()) {
        throw new IOException(
            String.format(
                Locale.ROOT,
                "Both collections have changed %,d documents, which stay as they are in each:%n "
                    + " %s%nSend the right document, or the delete, to both. Or settle them all"
                    + " with --prefer source or --prefer target.",
                conflicts.size(),
                String.join(System.lineSeparator() + "  ", conflicts)));
      }
    }
  }

  private final SolrEndpoint solr;
  private final Options options;
  private final Progress progress;
  private final Consumer<String> say;

  /** A run on this core, collection or alias. */
  public Reindex(SolrEndpoint solr, Options options, Progress progress, Consumer<String> say) {
    this.solr = solr;
    this.options = options;
    this.progress = progress;
    this.say = say;
  }

  /** Reindexes the documents that lack the present models. */
  public Rewritten inPlace() throws IOException {
    CollectionLayout layout = CollectionLayout.of(solr);
    layout.requireSupportedSolr();
    Status status = Status.of(layout.solr());
    status.requireConsistent();
    try (DocumentsClient documents = new DocumentsClient(layout, List.of(), say)) {
      documents.connect(options.dryRun());
      InPlaceRewrite rewrite =
          InPlaceRewrite.lacking(status.stamp(), documents, options.expendable(), progress);
      long count = rewrite.rehearse(status.counts().pending());
      if (options.dryRun()) {
        say("Would reindex %,d documents; the rehearsal passed. Nothing was changed.", count);
        return new Rewritten(count);
      }
      if (count > 0 && !options.expendable().isEmpty() && documents.isCopied()) {
        // The marks keep the next copy from taking the loss for an edit.
        documents.addMarkField();
      }
      String checked = rewrite.write();
      say("Reindexed %,d documents; none is left to do.", rewrite.written());
      say.accept(checked);
      return new Rewritten(rewrite.written());
    }
  }

  private void say(String format, long count) {
    say.accept(String.format(Locale.ROOT, format, count));
  }

  /** Copies the documents to another collection, which analyses them with its own models. */
  public Copied copyTo(SolrEndpoint other, Prefer prefer) throws IOException {
    CollectionLayout from = CollectionLayout.of(solr);
    CollectionLayout to = CollectionLayout.of(other);
    CollectionLayout source = meant(solr, from, to);
    CollectionLayout target = meant(other, to, from);
    if (source.identity().equals(target.identity())) {
      throw new IOException(other + " is the source itself. To reindex in place, leave --to out.");
    }
    source.requireSupportedSolr();
    target.requireSupportedSolr();
    try (DocumentsClient reading = new DocumentsClient(source, List.of(), say);
        DocumentsClient writing = new DocumentsClient(target, List.of(), say)) {
      reading.connect(options.dryRun());
      writing.connect(options.dryRun());
      return new Copy(reading, writing, options, prefer, progress).run(say);
    }
  }

  /**
   * When the alias articles has been put over the collection articles, and leads to the other side
   * of the copy, the name can only mean the collection. If it leads to a third, it could mean
   * either.
   */
  private static CollectionLayout meant(
      SolrEndpoint named, CollectionLayout reached, CollectionLayout otherSide) throws IOException {
    Optional<CollectionLayout> hidden = reached.hiddenBehind(named.name());
    if (hidden.isPresent() && !reached.identity().equals(otherSide.identity())) {
      throw new IOException(
          "%s is both a collection and an alias of %s. Name the latter, or delete one of the two."
              .formatted(named, reached.name()));
    }
    return hidden.orElse(reached);
  }
}
