/**
 * Text as the search field counts it, and the terms that queries count on finding. Users' indexes
 * depend on every rule here, so a change to what is emitted needs a new {@link
 * dev.kugiri.lucene.terms.TermsVersion}. Internal.
 */
@NullMarked
package dev.kugiri.lucene.terms;

import org.jspecify.annotations.NullMarked;
