package dev.wits.diagram.tree;

import dev.wits.diagram.paint.TextMeasurer;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Words cards to fit. That is most of the work of a layout, and an edit leaves nearly every node's text as it was, so
 * the words are remembered by that text for as long as the declarations that they came from are in use.
 */
final class WordingCache {
    private static final double MAX_TEXT = 180;
    private static final Map<Declarations, Map<Key, NodeWording>> KNOWN =
            Collections.synchronizedMap(new WeakHashMap<>());

    private final Declarations declarations;
    private final TextMeasurer ruler;
    private final Map<Key, NodeWording> known;

    private record Key(TextMeasurer ruler, String text) {}

    WordingCache(Declarations declarations, TextMeasurer ruler) {
        this.declarations = declarations;
        this.ruler = ruler;
        known = KNOWN.computeIfAbsent(declarations, unused -> new ConcurrentHashMap<>());
    }

    NodeWording of(Element node, @Nullable ElementType type) {
        if (type == null) {
            return fitted(NodeWording.of(node, declarations));
        }
        // The text of a node that holds others is long, and changes whenever they do.
        if (type.children() != ElementType.Children.NONE) {
            return fitted(NodeWording.of(node, type, declarations));
        }
        return known.computeIfAbsent(
                new Key(ruler, node.xml()), unused -> fitted(NodeWording.of(node, type, declarations)));
    }

    private NodeWording fitted(NodeWording full) {
        return new NodeWording(
                ruler.shorten(full.title(), TextStyle.TITLE, MAX_TEXT),
                ruler.shorten(full.detail(), TextStyle.DETAIL, MAX_TEXT));
    }
}
