package dev.kugiri.topics;

import java.util.List;
import java.util.SortedMap;

/**
 * All that a topic model's file holds.
 *
 * @param wordModel the fingerprint of the word model that it was fitted on, or "" for any
 * @param opening how many of a value's first words count more; see {@link WordBag}
 * @param forerunners see {@link TopicModel#forerunners}
 */
record ModelContents(
    String wordModel,
    TopicIds ids,
    Parameters parameters,
    GroupIds groups,
    Membership membership,
    int opening,
    EvidenceTable evidence,
    SortedMap<Integer, List<Integer>> forerunners) {}
