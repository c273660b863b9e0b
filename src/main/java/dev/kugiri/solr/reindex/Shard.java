package dev.kugiri.solr.reindex;

import dev.kugiri.store.SegmentCache;
import java.util.List;
import java.util.Set;
import org.apache.solr.cloud.CloudDescriptor;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.core.SolrCore;
import org.apache.solr.update.UpdateLog;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;

/**
 * The core that a request has reached, and what Kugiri does in it.
 *
 * @param kugiriSteps Kugiri's update processor, if the core has it
 * @param derived the fields that it writes
 * @lucene.internal
 */
public record Shard(
    SolrCore core,
    List<UpdateRequestProcessorFactory> kugiriSteps,
    Set<String> derived,
    SegmentCache cache,
    Proofs proofs) {

  /** Whether other replicas get each document from this one, and not just its index files. */
  boolean hasIndexingReplicas() {
    CloudDescriptor cloud = core.getCoreDescriptor().getCloudDescriptor();
    return cloud != null
        && core.getCoreContainer()
                .getZkController()
                .getClusterState()
                .getCollection(cloud.getCollectionName())
                .getSlice(cloud.getShardId())
                .getReplicas(replica -> replica.getType() != Replica.Type.PULL)
                .size()
            > 1;
  }

  /**
   * Whether a client's delete can explain that a document of this version is gone. The update log
   * remembers only the latest deletes, so any that is later counts.
   */
  boolean mayHaveDeleted(String id, long version) {
    UpdateLog log = core.getUpdateHandler().getUpdateLog();
    Long last = log.lookupVersion(core.getLatestSchema().indexableUniqueKey(id));
    if ((last != null && Math.abs(last) > version) || log.getDBQNewer(version) != null) {
      return true;
    }
    try (UpdateLog.RecentUpdates recent = log.getRecentUpdates()) {
      // A delete has a negative version.
      return recent.getVersions(log.getNumRecordsToKeep()).stream().anyMatch(v -> -v > version);
    }
  }
}
