package dev.wits.workspace.edit;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** An element that is yet to be written. */
public record Template(String tag, Map<String, String> attributes, String text) {
    public static Template of(String tag) {
        return new Template(tag, Map.of(), "");
    }

    public Template with(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(attributes);
        more.put(name, value);
        return new Template(tag, Collections.unmodifiableMap(more), text);
    }

    Template holding(String content) {
        return new Template(tag, attributes, content);
    }

    /** Spells it as a file would. */
    String write(Style style) {
        return text.isEmpty() ? opening(style) + "/>" : startTag(style) + style.text(text) + endTag(style);
    }

    String startTag(Style style) {
        return opening(style) + ">";
    }

    String endTag(Style style) {
        return "</" + style.prefix() + tag + ">";
    }

    private String opening(Style style) {
        StringBuilder xml = new StringBuilder("<" + style.prefix() + tag);
        attributes.forEach((name, value) -> xml.append(style.attribute(name, value)));
        return xml.toString();
    }
}
