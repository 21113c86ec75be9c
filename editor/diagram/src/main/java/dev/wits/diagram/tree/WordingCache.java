package dev.wits.diagram.tree;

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
record WordingCache(Declarations declarations, Map<String, NodeWording> known) {
    private static final double MAX_TEXT = 220;
    private static final Map<Declarations, Map<String, NodeWording>> KNOWN =
            Collections.synchronizedMap(new WeakHashMap<>());

    WordingCache(Declarations declarations) {
        this(declarations, KNOWN.computeIfAbsent(declarations, unused -> new ConcurrentHashMap<>()));
    }

    NodeWording of(Element node, @Nullable ElementType type) {
        if (type == null) {
            return fitted(NodeWording.of(node, declarations));
        }
        // The text of a node that holds others is long, and changes whenever they do.
        if (type.children() != ElementType.Children.NONE) {
            return fitted(NodeWording.of(node, type, declarations));
        }
        return known.computeIfAbsent(node.xml(), unused -> fitted(NodeWording.of(node, type, declarations)));
    }

    private NodeWording fitted(NodeWording full) {
        return new NodeWording(
                TextStyle.TITLE.shorten(full.title(), MAX_TEXT), TextStyle.DETAIL.shorten(full.detail(), MAX_TEXT));
    }
}
