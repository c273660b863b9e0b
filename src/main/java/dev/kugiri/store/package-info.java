/** Internal: the frame of a model file, and the cache that loads each model once a JVM. */
@NullMarked
package dev.kugiri.store;

import org.jspecify.annotations.NullMarked;
