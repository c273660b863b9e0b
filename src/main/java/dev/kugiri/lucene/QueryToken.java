package dev.kugiri.lucene;

import org.apache.lucene.util.BytesRef;

/** One term or word of a query, with its offsets in the query's text. */
record QueryToken(BytesRef term, int start, int end) {}
