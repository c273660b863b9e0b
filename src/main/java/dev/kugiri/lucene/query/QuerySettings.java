package dev.kugiri.lucene.query;

import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.jspecify.annotations.Nullable;

/**
 * How a request wants its text searched. The public parser documents each setting.
 *
 * @param operator null to go by the text's form
 * @param synonyms null for none
 * @lucene.internal
 */
public record QuerySettings(
    @Nullable Occur operator,
    UnaryOperator<BooleanQuery> minimumMatch,
    boolean wholeWords,
    float tieBreaker,
    int phraseSlop,
    @Nullable SynonymLookup synonyms,
    ToDoubleFunction<String> questionWeights,
    ToDoubleFunction<String> idf) {}
