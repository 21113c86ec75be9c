package dev.wits.editor.debug.game;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which lines of the log are wanted.
 *
 * @param words each must be in the line, in any letter case
 * @param agent a name, or "" for all
 */
record LogFilter(String words, String agent, Set<LogLine.Kind> kinds) {
    static final LogFilter NONE = new LogFilter("", "", Set.of(LogLine.Kind.values()));

    boolean passes(LogLine line) {
        if (!kinds.contains(line.kind()) || !(agent.isEmpty() || agent.equals(line.agent()))) {
            return false;
        }
        String text = line.text().toLowerCase(Locale.ROOT);
        return Stream.of(words.toLowerCase(Locale.ROOT).split(" ")).allMatch(text::contains);
    }
}
