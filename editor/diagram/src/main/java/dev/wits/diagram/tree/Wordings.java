package dev.wits.diagram.tree;

import dev.wits.diagram.paint.Face;
import dev.wits.diagram.paint.Ruler;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.project.Declarations;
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
final class Wordings {
    private static final double MAX_TEXT = 180;
    private static final Map<Declarations, Map<Key, Wording>> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private final Declarations declarations;
    private final Ruler ruler;
    private final Map<Key, Wording> known;

    private record Key(Ruler ruler, String text) {}

    Wordings(Declarations declarations, Ruler ruler) {
        this.declarations = declarations;
        this.ruler = ruler;
        known = KNOWN.computeIfAbsent(declarations, unused -> new ConcurrentHashMap<>());
    }

    Wording of(Element node, @Nullable ElementType type) {
        if (type == null) {
            return fitted(Wording.of(node, declarations));
        }
        // The text of a node that holds others is long, and changes whenever they do.
        if (type.children() != ElementType.Children.NONE) {
            return fitted(Wording.of(node, type, declarations));
        }
        return known.computeIfAbsent(
                new Key(ruler, node.xml()), unused -> fitted(Wording.of(node, type, declarations)));
    }

    private Wording fitted(Wording full) {
        return new Wording(
                ruler.shorten(full.title(), Face.TITLE, MAX_TEXT), ruler.shorten(full.detail(), Face.DETAIL, MAX_TEXT));
    }
}
