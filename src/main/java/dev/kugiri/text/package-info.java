/** Internal: the one normaliser, with the way back to original offsets, and script classes. */
@NullMarked
package dev.kugiri.text;

import org.jspecify.annotations.NullMarked;
