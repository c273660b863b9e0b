/**
 * What Kugiri knows of Japanese: conjugation, closed classes of words, numbers, and where a keyword
 * ends. It has no list of open words. Internal.
 */
@NullMarked
package dev.kugiri.lucene.grammar;

import org.jspecify.annotations.NullMarked;
