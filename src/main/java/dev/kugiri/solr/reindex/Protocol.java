package dev.kugiri.solr.reindex;

/**
 * What the plugin and the command line must agree on, beside each {@link Action}.
 *
 * @lucene.internal
 */
public final class Protocol {
  /** Where every core serves the requests. */
  public static final String PATH = "/admin/kugiri/documents";

  /** The parameter that names the action. Its arguments are a JSON object in the body. */
  public static final String ACTION = "action";

  /** The member of the response that holds an answer from each shard that was asked. */
  public static final String ANSWERS = "answers";

  /** The field that marks a document as an unchanged copy. */
  public static final String MARK_FIELD = "kugiri_copy";

  /** The state of a document that is not there. Any other is a hash of what the user sent. */
  public static final long ABSENT = 0;

  /** Stands for a state that was not recorded, and so differs from every present one. */
  public static final long UNKNOWN = 1;

  private Protocol() {}
}
