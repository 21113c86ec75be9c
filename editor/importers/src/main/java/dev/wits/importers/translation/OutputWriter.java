package dev.wits.importers.translation;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.text.Markup;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Writes translated definitions as a file. */
public final class OutputWriter {
    private final StringBuilder text = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    private final NavigableMap<Integer, SourceRef> origins = new TreeMap<>();

    public OutputWriter(List<OutputElement> definitions) {
        OutputElement root = new OutputElement("Wits", definitions.get(0).origin)
                .with("Version", String.valueOf(Definitions.VERSION))
                .add(definitions);
        origins.put(0, root.origin);
        write(root, "");
    }

    public String text() {
        return text.toString();
    }

    /** Returns what a place in {@link #text()} was translated from. */
    public SourceRef originAt(int offset) {
        return requireNonNull(origins.floorEntry(offset)).getValue();
    }

    private void write(OutputElement tag, String indent) {
        tag.xmlComments.forEach(comment -> text.append(indent).append(comment).append('\n'));
        origins.put(text.length(), tag.origin);
        text.append(indent).append('<').append(tag.name);
        tag.attributes.forEach((name, value) -> text.append(" " + name + "=\"" + Markup.attribute(value, '"') + '"'));
        if (tag.children.isEmpty() && tag.text.isEmpty()) {
            text.append("/>\n");
            return;
        }
        text.append('>').append(Markup.text(tag.text));
        if (!tag.children.isEmpty()) {
            text.append('\n');
            tag.children.forEach(child -> write(child, indent + "  "));
            text.append(indent);
        }
        text.append("</").append(tag.name).append(">\n");
    }
}
