/**
 * Completion, did-you-mean and relaxation. {@link dev.kugiri.suggest.Suggester} is the way in, with
 * a {@link dev.kugiri.suggest.PhraseModel} and {@link dev.kugiri.suggest.BlockedWords}.
 *
 * <p>The model only proposes. Whether a proposal is shown is decided by searching for it.
 */
@NullMarked
package dev.kugiri.suggest;

import org.jspecify.annotations.NullMarked;
