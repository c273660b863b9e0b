/** Internal: word F1 against segmented text. */
@NullMarked
package dev.kugiri.eval.words;

import org.jspecify.annotations.NullMarked;
