/** Internal: the learned vocabulary beside Kuromoji's dictionary. */
@NullMarked
package dev.kugiri.eval.vocabulary;

import org.jspecify.annotations.NullMarked;
