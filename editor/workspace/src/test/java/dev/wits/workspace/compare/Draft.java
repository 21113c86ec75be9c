package dev.wits.workspace.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** An element that can be edited. It has an identity, which its XML does not show. */
final class Draft {
    final int identity;
    final String tag;
    final Map<String, String> attributes = new LinkedHashMap<>();
    final List<Draft> children = new ArrayList<>();
    boolean wasMoved;

    Draft(int identity, String tag) {
        this.identity = identity;
        this.tag = tag;
    }

    Draft with(String name, String value) {
        attributes.put(name, value);
        return this;
    }

    Draft holding(Draft child) {
        children.add(child);
        return this;
    }

    Draft copy(IntUnaryOperator identities) {
        Draft copy = new Draft(identities.applyAsInt(identity), tag);
        copy.attributes.putAll(attributes);
        children.forEach(child -> copy.holding(child.copy(identities)));
        return copy;
    }

    /** Lists it and all that is in it, the outer before the inner. */
    List<Draft> all() {
        List<Draft> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children);
        }
        return all;
    }

    String xml() {
        StringBuilder xml = new StringBuilder();
        write("", xml);
        return xml.toString();
    }

    private void write(String indent, StringBuilder xml) {
        xml.append(indent).append('<').append(tag);
        attributes.forEach((name, value) ->
                xml.append(' ').append(name).append("=\"").append(value).append('"'));
        if (children.isEmpty()) {
            xml.append("/>\n");
            return;
        }
        xml.append(">\n");
        children.forEach(child -> child.write(indent + "  ", xml));
        xml.append(indent).append("</").append(tag).append(">\n");
    }
}
