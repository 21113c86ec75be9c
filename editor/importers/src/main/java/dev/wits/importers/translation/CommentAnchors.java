package dev.wits.importers.translation;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.text.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds what a comment was about: what it follows on its line, or else what comes next. */
public final class CommentAnchors {
    private static final Pattern COMMENT_OR_LOOKALIKE =
            Pattern.compile("<!--.*?-->|<!\\[CDATA\\[.*?]]>|<\\?.*?\\?>", Pattern.DOTALL);

    private final Map<String, NavigableMap<Integer, OutputElement>> byFile = new HashMap<>();
    private final OutputElement first;

    public CommentAnchors(List<OutputElement> definitions) {
        first = definitions.get(0);
        definitions.forEach(this::index);
    }

    public static List<MatchResult> xmlCommentsIn(String text) {
        return COMMENT_OR_LOOKALIKE
                .matcher(text)
                .results()
                .filter(found -> found.group().startsWith("<!--"))
                .toList();
    }

    private void index(OutputElement tag) {
        Location location = tag.origin.location();
        if (!tag.isMadeUp) {
            byFile.computeIfAbsent(location.source().name(), unused -> new TreeMap<>())
                    .putIfAbsent(location.offset(), tag);
            tag.children.forEach(this::index);
        }
    }

    public OutputElement subjectOf(Location comment) {
        NavigableMap<Integer, OutputElement> tags = byFile.get(comment.source().name());
        if (tags == null) {
            return first;
        }
        Map.Entry<Integer, OutputElement> before = tags.floorEntry(comment.offset());
        Map.Entry<Integer, OutputElement> after = tags.ceilingEntry(comment.offset());
        boolean trails = before != null && before.getValue().origin.location().line() == comment.line();
        return requireNonNull(trails || after == null ? before : after).getValue();
    }
}
