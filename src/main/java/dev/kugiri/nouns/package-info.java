/**
 * Finds the noun phrases of a text, from which labels, key phrases and completions are all chosen.
 * Internal.
 */
@NullMarked
package dev.kugiri.nouns;

import org.jspecify.annotations.NullMarked;
