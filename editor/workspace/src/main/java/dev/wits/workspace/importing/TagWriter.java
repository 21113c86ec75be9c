package dev.wits.workspace.importing;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.schema.xml.Markup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes translated definitions as a file, with each of the original's XML comments beside what it was about. */
final class TagWriter {
    private static final Pattern COMMENT_OR_LOOKALIKE =
            Pattern.compile("<!--.*?-->|<!\\[CDATA\\[.*?]]>|<\\?.*?\\?>", Pattern.DOTALL);

    private final StringBuilder text = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    private final NavigableMap<Integer, Element> origins = new TreeMap<>();
    private final Map<Tag, List<String>> comments = new HashMap<>();

    TagWriter(Document original, List<Tag> definitions) {
        Tag root = new Tag("Wits", definitions.get(0).origin)
                .with("Version", String.valueOf(Definitions.VERSION))
                .add(definitions);
        placeComments(original.text(), root);
        origins.put(0, root.origin);
        write(root, "");
    }

    String text() {
        return text.toString();
    }

    /** Returns the element that a place in {@link #text()} was translated from. */
    Element originAt(int offset) {
        return requireNonNull(origins.floorEntry(offset)).getValue();
    }

    private void placeComments(String original, Tag root) {
        NavigableMap<Integer, Tag> byStart = new TreeMap<>();
        index(root, byStart);
        Matcher found = COMMENT_OR_LOOKALIKE.matcher(original);
        while (found.find()) {
            if (found.group().startsWith("<!--")) {
                Map.Entry<Integer, Tag> before = byStart.floorEntry(found.start());
                Map.Entry<Integer, Tag> after = byStart.ceilingEntry(found.start());
                boolean trails = before != null
                        && before.getValue().origin.location().line()
                                == root.origin.source().at(found.start()).line();
                Tag subject =
                        requireNonNull(trails || after == null ? before : after).getValue();
                comments.computeIfAbsent(subject, unused -> new ArrayList<>())
                        .add(found.group().replaceAll("\r\n?", "\n"));
            }
        }
    }

    private static void index(Tag tag, Map<Integer, Tag> byStart) {
        byStart.putIfAbsent(tag.origin.start(), tag);
        tag.children.forEach(child -> index(child, byStart));
    }

    private void write(Tag tag, String indent) {
        comments.getOrDefault(tag, List.of())
                .forEach(comment -> text.append(indent).append(comment).append('\n'));
        origins.put(text.length(), tag.origin);
        text.append(indent).append('<').append(tag.name);
        tag.attributes.forEach((name, value) -> text.append(' ')
                .append(name)
                .append("=\"")
                .append(Markup.attribute(value, '"'))
                .append('"'));
        if (tag.children.isEmpty()) {
            text.append("/>\n");
            return;
        }
        text.append(">\n");
        tag.children.forEach(child -> write(child, indent + "  "));
        text.append(indent).append("</").append(tag.name).append(">\n");
    }
}
