package dev.kugiri.solr.reindex;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.core.RequestParams;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrQueryRequestBase;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.CommitUpdateCommand;
import org.apache.solr.update.DeleteUpdateCommand;
import org.apache.solr.update.processor.DistributedUpdateProcessor.DistribPhase;
import org.apache.solr.update.processor.DistributedUpdateProcessorFactory;
import org.apache.solr.update.processor.DistributingUpdateProcessorFactory;
import org.apache.solr.update.processor.LogUpdateProcessorFactory;
import org.apache.solr.update.processor.RunUpdateProcessorFactory;
import org.apache.solr.update.processor.TolerantUpdateProcessorFactory;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.apache.solr.update.processor.UpdateRequestProcessorChain;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;
import org.apache.solr.util.SolrPluginUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes on a leader through the distributed processor and Kugiri's own, and no other.
 *
 * <p>One exception cannot be avoided. A replica gets its documents through {@code /update}, and
 * runs what follows the distributed processor there. So where a shard has such replicas, the leader
 * runs those processors too, and so does the rehearsal, which refuses if they change anything.
 */
final class UpdatePath implements Closeable {
  private final Shard shard;
  private final SolrQueryRequest request;

  /** The application's processors that a write leaves out. */
  private final List<UpdateRequestProcessorFactory> optional = new ArrayList<>();

  /** Those that replicas would run whatever the leader does. */
  private final List<UpdateRequestProcessorFactory> unavoidable = new ArrayList<>();

  private @Nullable UpdateRequestProcessor writer;

  UpdatePath(Shard shard) {
    this.shard = shard;
    ModifiableSolrParams params = new ModifiableSolrParams();
    // Or a delete in a collection with a route field would be sent on to every shard.
    params.set(
        DistributingUpdateProcessorFactory.DISTRIB_UPDATE_PARAM, DistribPhase.TOLEADER.toString());
    this.request = request(shard.core(), params);
    boolean replicated = false;
    for (UpdateRequestProcessorFactory step : chainOfUpdateHandler(shard.core())) {
      if (step instanceof DistributingUpdateProcessorFactory) {
        replicated = shard.hasIndexingReplicas();
      } else if (!isPlumbing(step)) {
        (replicated ? unavoidable : optional).add(step);
      }
    }
  }

  private static SolrQueryRequest request(SolrCore core, SolrParams params) {
    return new SolrQueryRequestBase(core, params) {};
  }

  /** Processors write to its header. No one reads it. */
  private static SolrQueryResponse response() {
    SolrQueryResponse response = new SolrQueryResponse();
    response.addResponseHeader(new SimpleOrderedMap<>());
    return response;
  }

  private boolean isPlumbing(UpdateRequestProcessorFactory step) {
    return step instanceof RunUpdateProcessorFactory
        || step instanceof LogUpdateProcessorFactory
        || step instanceof TolerantUpdateProcessorFactory
        || shard.kugiriSteps().stream().anyMatch(own -> own.getClass() == step.getClass());
  }

  private static List<UpdateRequestProcessorFactory> chainOfUpdateHandler(SolrCore core) {
    try (SolrQueryRequest plain = request(core, new ModifiableSolrParams())) {
      if (core.getRequestHandler("/update") instanceof RequestHandlerBase handler) {
        NamedList<?> args = handler.getInitArgs();
        String paramSets = handler.getPluginInfo().attributes.get(RequestParams.USEPARAM);
        if (paramSets != null) {
          plain.getContext().put(RequestParams.USEPARAM, paramSets);
        }
        SolrPluginUtils.setDefaults(
            handler,
            plain,
            RequestHandlerBase.getSolrParamsFromNamedList(args, "defaults"),
            RequestHandlerBase.getSolrParamsFromNamedList(args, "appends"),
            RequestHandlerBase.getSolrParamsFromNamedList(args, "invariants"));
      }
      return core.getUpdateProcessorChain(plain.getParams()).getProcessors();
    }
  }

  /** What the application's own update would make of a document, short of the replicas' part. */
  BlockValues afterOptionalProcessors(BlockValues sent) throws IOException, DocumentRefusal {
    return after(optional, sent);
  }

  /** Whether a write passes processors of the application's. */
  boolean hasUnavoidableProcessors() {
    return !unavoidable.isEmpty();
  }

  /** What reaches the index when this is written. */
  BlockValues afterUnavoidableProcessors(BlockValues sent) throws IOException, DocumentRefusal {
    return after(unavoidable, sent);
  }

  private BlockValues after(List<UpdateRequestProcessorFactory> steps, BlockValues sent)
      throws IOException, DocumentRefusal {
    if (steps.isEmpty()) {
      return sent;
    }
    List<SolrInputDocument> results = new ArrayList<>();
    SolrQueryResponse response = response();
    try (SolrQueryRequest plain = request(shard.core(), new ModifiableSolrParams())) {
      // Some processors look for the distributed one behind them. It is never called.
      UpdateRequestProcessor end =
          new UpdateRequestProcessor(
              new DistributedUpdateProcessorFactory().getInstance(plain, response, null)) {
            @Override
            public void processAdd(AddUpdateCommand cmd) {
              results.add(cmd.getSolrInputDocument());
            }
          };
      try (UpdateRequestProcessor chain =
          new UpdateRequestProcessorChain(steps, shard.core())
              .createProcessor(plain, response, false, end)) {
        AddUpdateCommand add = new AddUpdateCommand(plain);
        add.solrDoc = sent.tree(plain.getSchema());
        chain.processAdd(add);
      }
    } catch (RuntimeException e) {
      throw new DocumentRefusal(e);
    }
    if (results.size() != 1) {
      throw new DocumentRefusal("an update processor drops it");
    }
    return BlockValues.of(results.get(0));
  }

  /**
   * Writes a document, unless someone else has since it was read.
   *
   * @param replaces the version that was read, or -1 if there was no such document
   * @return the new version, or 0 if the other write has won
   */
  long add(BlockValues sent, long replaces) throws IOException, DocumentRefusal {
    AddUpdateCommand add = new AddUpdateCommand(request);
    add.solrDoc = sent.tree(request.getSchema());
    add.solrDoc.setField(CommonParams.VERSION_FIELD, replaces);
    try {
      writer().processAdd(add);
      return add.getVersion();
    } catch (SolrException e) {
      if (e.code() == SolrException.ErrorCode.BAD_REQUEST.code) {
        throw new DocumentRefusal(e);
      }
      requireConflict(e);
      return 0;
    }
  }

  /** Whether the document still had this version, and is now deleted. */
  boolean delete(String id, long version) throws IOException {
    DeleteUpdateCommand delete = new DeleteUpdateCommand(request);
    delete.setId(id);
    delete.setVersion(version);
    try {
      writer().processDelete(delete);
      return true;
    } catch (SolrException e) {
      requireConflict(e);
      return false;
    }
  }

  private static void requireConflict(SolrException e) {
    if (e.code() != SolrException.ErrorCode.CONFLICT.code) {
      throw e;
    }
  }

  /** Commits on every replica of every shard. */
  void commit() throws IOException {
    request.setParams(new ModifiableSolrParams());
    writer().processCommit(new CommitUpdateCommand(request, false));
  }

  private UpdateRequestProcessor writer() {
    if (writer == null) {
      List<UpdateRequestProcessorFactory> steps = new ArrayList<>();
      steps.add(new DistributedUpdateProcessorFactory());
      steps.addAll(unavoidable);
      steps.addAll(shard.kugiriSteps());
      steps.add(new RunUpdateProcessorFactory());
      writer =
          new UpdateRequestProcessorChain(steps, shard.core()).createProcessor(request, response());
    }
    return writer;
  }

  /** Waits for the replicas, and syncs the update log. */
  @Override
  public void close() throws IOException {
    try (request;
        UpdateRequestProcessor used = writer) {
      if (used != null) {
        used.finish();
      }
    }
  }
}
