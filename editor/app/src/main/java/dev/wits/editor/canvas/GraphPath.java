package dev.wits.editor.canvas;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.RunStatus;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;

/** Finds the pieces that lead from a graph's root to one of them, through whatever is unfolded on the way. */
final class GraphPath {
    private GraphPath() {}

    /** Returns the way to where the game has stopped or else to the first thing that is running, leaving sensors out. */
    static List<PlacedPiece> active(GraphPage<?> page) {
        for (GraphPage<?> inner : page.pages().toList()) {
            for (DiagramItem piece : inner.diagram().pieces()) {
                if (inner.lookOf(piece.element()).mark() == RunStatus.STOPPED) {
                    return withInset(to(inner, piece.element()));
                }
            }
        }
        return running(page);
    }

    private static List<PlacedPiece> running(GraphPage<?> page) {
        List<PlacedPiece> path = new ArrayList<>();
        for (DiagramItem piece : page.diagram().pieces()) {
            if (page.lookOf(piece.element()).mark().isActive()
                    && !piece.element().is(Parts.SENSORS)
                    && (path.isEmpty()
                            || holds(path.get(path.size() - 1).piece().element(), piece.element()))) {
                path.add(new PlacedPiece(page, piece));
            }
        }
        return withInset(path);
    }

    private static List<PlacedPiece> withInset(List<PlacedPiece> path) {
        if (!path.isEmpty()) {
            PlacedPiece last = path.get(path.size() - 1);
            last.page()
                    .unfolded
                    .in(last.piece().element())
                    .filter(inset -> inset.room().isPresent())
                    .ifPresent(inset -> path.addAll(running(inset.page())));
        }
        return path;
    }

    /** Returns the way to an element of a page, from the outermost page that it is unfolded in. */
    static List<PlacedPiece> to(GraphPage<?> page, Element element) {
        List<PlacedPiece> path = new ArrayList<>();
        page.inset().ifPresent(inset -> path.addAll(to(inset.outer(), inset.holder())));
        path.addAll(within(page, element));
        return path;
    }

    private static List<PlacedPiece> within(GraphPage<?> page, Element element) {
        List<PlacedPiece> path = new ArrayList<>();
        element.outwards()
                .flatMap(outer -> page.looks.pieceOf(outer).stream())
                .forEach(piece -> path.add(0, new PlacedPiece(page, piece)));
        return path;
    }

    private static boolean holds(Element outer, Element inner) {
        return inner.outwards().anyMatch(outer::equals);
    }
}
