/**
 * Kugiri's Solr plugins. Their class names, arguments and request parameters are the interface;
 * solrconfig.xml in the shipped configset shows each in place.
 */
@NullMarked
package dev.kugiri.solr;

import org.jspecify.annotations.NullMarked;
