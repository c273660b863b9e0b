/** Internal: the command line. */
@NullMarked
package dev.kugiri.cli;

import org.jspecify.annotations.NullMarked;
