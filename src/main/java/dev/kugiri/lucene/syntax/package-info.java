/** The operators of a visitor's query. Internal. */
@NullMarked
package dev.kugiri.lucene.syntax;

import org.jspecify.annotations.NullMarked;
