package dev.kugiri.words;

/**
 * One word of a text.
 *
 * @param text the word, normalised
 * @param start where it starts in the original, in UTF-16 units
 * @param end where it ends there
 * @param id its id in the word model, or {@link WordModel#UNKNOWN}
 * @param content whether it is a content word, as against a particle or an ending
 */
public record Word(String text, int start, int end, int id, boolean content) {}
