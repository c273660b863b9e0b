package dev.kugiri.solr;

import dev.kugiri.solr.reindex.Action;
import dev.kugiri.solr.reindex.LeaderDispatch;
import dev.kugiri.solr.reindex.Proofs;
import dev.kugiri.solr.reindex.Protocol;
import dev.kugiri.solr.reindex.Shard;
import dev.kugiri.store.SegmentCache;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.ContentStream;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.Utils;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.security.AuthorizationContext;

/**
 * Reads and writes documents for {@code kugiri reindex} and {@code setup --undo}, past whatever the
 * application's handlers and update processors would filter or change.
 *
 * <p>{@link StatusHandler} serves it as {@code /admin/kugiri/documents}, so it needs no
 * configuration. It takes its arguments only from a JSON body, which no search can be made to send.
 *
 * @lucene.internal
 */
public final class DocumentsHandler extends RequestHandlerBase {
  private final SegmentCache cache = new SegmentCache();
  private final Proofs proofs = new Proofs();

  /** Called by Solr. */
  public DocumentsHandler() {}

  /** Ignores the initParams that a collection may give to all its handlers. */
  @Override
  public void init(NamedList<?> args) {
    super.init(new NamedList<>());
  }

  @Override
  @SuppressWarnings("deprecation") // No version has another way to a request's body.
  public void handleRequestBody(SolrQueryRequest req, SolrQueryResponse rsp) throws IOException {
    rsp.setHttpCaching(false);
    Action action = Action.named(req.getOriginalParams().get(Protocol.ACTION));
    Iterable<ContentStream> bodies = req.getContentStreams();
    if (bodies == null || !bodies.iterator().hasNext()) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, "POST a JSON object");
    }
    try (InputStream body = bodies.iterator().next().getStream()) {
      rsp.add(Protocol.ANSWERS, new LeaderDispatch(shard(req)).run(action, Utils.fromJSON(body)));
    }
  }

  private Shard shard(SolrQueryRequest req) {
    TopicUpdateProcessorFactory topics = UpdateChains.findOrNull(req.getCore());
    if (topics == null) {
      return new Shard(req.getCore(), List.of(), Set.of(), cache, proofs);
    }
    Set<String> derived = new HashSet<>(topics.settings().fields().derived());
    // Without this field, one named keyphrases is the user's own.
    if (MeaningField.of(req.getSchema()) != null) {
      derived.addAll(List.of(MeaningField.NAME, topics.settings().keyPhrases()));
    }
    return new Shard(req.getCore(), List.of(topics), derived, cache, proofs);
  }

  @Override
  public String getDescription() {
    return "Reads and rewrites documents exactly, for kugiri reindex";
  }

  @Override
  public Name getPermissionName(AuthorizationContext request) {
    return Action.named(request.getParams().get(Protocol.ACTION)).writes()
        ? Name.UPDATE_PERM
        : Name.READ_PERM;
  }
}
