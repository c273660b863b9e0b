/** Internal: the page from which an operator decides whether to deploy a training's models. */
@NullMarked
package dev.kugiri.report;

import org.jspecify.annotations.NullMarked;
