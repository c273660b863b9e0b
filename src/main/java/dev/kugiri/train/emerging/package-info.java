/** Internal: finds the subjects in recent text that a model has not seen. */
@NullMarked
package dev.kugiri.train.emerging;

import org.jspecify.annotations.NullMarked;
