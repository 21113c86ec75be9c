package dev.wits.workspace.importing;

import dev.wits.schema.xml.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An element of a BehaviorTree.CPP file. Its attributes go by letter case, and it knows which have yet to be read. */
final class BtcppNode {
    private static final List<String> CATEGORIES =
            List.of("Action", "Condition", "Control", "Decorator", "SubTree", "SubTreePlus");

    final Element element;
    final Origin origin;

    /** What kind of node its tag says that it is, or "" in the short form, where the tag is its ID. */
    final String category;

    final String id;

    private final Map<String, String> unread = new LinkedHashMap<>();

    BtcppNode(Element element) {
        this.element = element;
        element.attributes().forEach(attribute -> unread.put(attribute.name(), LenientXml.plain(attribute.value())));
        boolean hasId = (CATEGORIES.contains(element.tag()) || element.is("BehaviorTree")) && unread.containsKey("ID");
        this.category = hasId ? element.tag() : "";
        this.id = hasId ? take("ID").strip() : element.tag();
        this.origin = new Origin(element.location(), hasId ? id : element.toString());
    }

    /** Returns the first of these attributes that it has, or "". */
    String take(String... names) {
        return Stream.of(names)
                .filter(unread::containsKey)
                .findFirst()
                .map(unread::remove)
                .orElse("");
    }

    boolean has(String name) {
        return !unread.getOrDefault(name, "").isBlank();
    }

    Map<String, String> unread() {
        return new LinkedHashMap<>(unread);
    }

    List<BtcppNode> children() {
        return element.children().stream().map(BtcppNode::new).toList();
    }

    static boolean isTrue(String value) {
        return value.strip().matches("(?i)true|1");
    }
}
