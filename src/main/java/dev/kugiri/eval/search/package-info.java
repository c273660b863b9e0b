/** Internal: measures the search field beside Kuromoji, bigrams and both. */
@NullMarked
package dev.kugiri.eval.search;

import org.jspecify.annotations.NullMarked;
