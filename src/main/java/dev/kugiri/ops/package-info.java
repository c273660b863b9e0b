/** Internal: installing Kugiri in a Solr, setting a collection up, reindexing it, its status. */
@NullMarked
package dev.kugiri.ops;

import org.jspecify.annotations.NullMarked;
