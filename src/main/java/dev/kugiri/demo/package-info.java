/** Internal: a throwaway Solr on loopback that shows Kugiri at work on a copy of a corpus. */
@NullMarked
package dev.kugiri.demo;

import org.jspecify.annotations.NullMarked;
