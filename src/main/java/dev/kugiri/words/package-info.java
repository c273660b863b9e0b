/**
 * The read-only word model, the operator's overrides, and the segmenter that cuts text with them.
 */
@NullMarked
package dev.kugiri.words;

import org.jspecify.annotations.NullMarked;
