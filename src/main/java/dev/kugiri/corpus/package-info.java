/** Internal: documents from an index, a Solr or files. */
@NullMarked
package dev.kugiri.corpus;

import org.jspecify.annotations.NullMarked;
