/** Internal: a site's own queries, asked again to find those that fail or that a change harms. */
@NullMarked
package dev.kugiri.eval.replay;

import org.jspecify.annotations.NullMarked;
