package dev.wits.workspace.importing;

import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An element to be written, which remembers the one that it was translated from. */
final class Tag {
    final String name;
    final Element origin;
    final Map<String, String> attributes = new LinkedHashMap<>();
    final List<Tag> children = new ArrayList<>();

    Tag(String name, Element origin) {
        this.name = name;
        this.origin = origin;
    }

    /** Sets an attribute, unless the value is empty. */
    Tag with(String attribute, String value) {
        if (!value.isEmpty()) {
            attributes.put(attribute, value);
        }
        return this;
    }

    Tag add(Tag child) {
        children.add(child);
        return this;
    }

    Tag add(List<Tag> more) {
        children.addAll(more);
        return this;
    }
}
