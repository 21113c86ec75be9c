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
        // The text of a node that holds others is long, and changes whenever they do, but they are no part of its
        // words.
        boolean holdsNodes = type.children() != ElementType.Children.NONE;
        if (holdsNodes && !holdsOnlyNodes(node)) {
            return fitted(NodeWording.of(node, type, declarations));
        }
        String text = node.source().text().substring(node.start(), holdsNodes ? node.contentStart() : node.end());
        return known.computeIfAbsent(text, unused -> fitted(NodeWording.of(node, type, declarations)));
    }

    private static boolean holdsOnlyNodes(Element node) {
        for (Element child : node.children()) {
            if (!child.isNode()) {
                return false;
            }
        }
        return true;
    }

    private NodeWording fitted(NodeWording full) {
        return new NodeWording(
                TextStyle.TITLE.shorten(full.title(), MAX_TEXT), TextStyle.DETAIL.shorten(full.detail(), MAX_TEXT));
    }
}
