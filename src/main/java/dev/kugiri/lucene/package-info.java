/** The tokenizer, the token filters and their factories. Nothing here needs Solr. */
@NullMarked
package dev.kugiri.lucene;

import org.jspecify.annotations.NullMarked;
