package dev.wits.importers.btcpp;

import dev.wits.importers.translation.SourceRef;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An element of a BehaviorTree.CPP file. Its attributes go by letter case, and it knows which have yet to be read. */
final class XmlNode {
    private static final List<String> CATEGORIES =
            List.of("Action", "Condition", "Control", "Decorator", "SubTree", "SubTreePlus");

    final Element element;
    final SourceRef origin;

    /** What kind of node its tag says that it is, or "" in the short form, where the tag is its ID. */
    final String category;

    final String id;
    final @Nullable XmlNode parent;
    final List<XmlNode> children = new ArrayList<>();

    /** Whether it can give SKIPPED once it has started, and whether it can at all. {@link SkippedStatus} works these out. */
    boolean skipsInside;

    boolean canBeSkipped;

    private final Map<String, String> unread = new LinkedHashMap<>();

    XmlNode(Element element, @Nullable XmlNode parent) {
        this.element = element;
        this.parent = parent;
        element.attributes().forEach(attribute -> unread.put(attribute.name(), LenientXml.plain(attribute.value())));
        boolean hasId = (CATEGORIES.contains(element.tag()) || element.is("BehaviorTree")) && unread.containsKey("ID");
        this.category = hasId ? element.tag() : "";
        this.id = hasId ? take("ID").strip() : element.tag();
        this.origin = new SourceRef(element.location(), hasId ? id : element.toString());
        element.children().forEach(child -> children.add(new XmlNode(child, this)));
    }

    /** Returns an attribute that has yet to be read, or "". */
    String peek(String name) {
        return unread.getOrDefault(name, "");
    }

    /** Does the same, and counts it as read. */
    String take(String name) {
        String value = peek(name);
        unread.remove(name);
        return value;
    }

    boolean has(String name) {
        return !peek(name).isBlank();
    }

    Map<String, String> unread() {
        return new LinkedHashMap<>(unread);
    }

    /** Returns all the nodes below it. */
    Stream<XmlNode> descendants() {
        List<XmlNode> all = new ArrayList<>(children);
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children);
        }
        return all.stream();
    }

    static boolean isTrue(String value) {
        return ScriptValue.TRUE.contains(value.strip());
    }
}
