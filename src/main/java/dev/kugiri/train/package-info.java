/** Internal: offline training. Nothing in the plugin knows of it. */
@NullMarked
package dev.kugiri.train;

import org.jspecify.annotations.NullMarked;
