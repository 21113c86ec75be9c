package dev.wits.editor.canvas;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import java.util.stream.Stream;

/** A piece of one of the diagrams on a canvas. */
record PlacedPiece(GraphPage<?> page, DiagramItem piece) {
    /** Returns all that a page shows, with what is unfolded in it. */
    static Stream<PlacedPiece> allIn(GraphPage<?> page) {
        return page.pages()
                .filter(each ->
                        each.inset().map(inset -> inset.room().isPresent()).orElse(true))
                .flatMap(each -> each.diagram().pieces().stream().map(piece -> new PlacedPiece(each, piece)));
    }

    /** Returns its box in the outermost diagram. */
    Box box() {
        return page.toOutermost(piece.box());
    }

    /** Does the same for its box with its trimmings, such as its guards. */
    Box trimmed() {
        return page.toOutermost(piece.extent());
    }

    /** Does the same for its box with its trimmings and all that is unfolded in it. */
    Box extent() {
        Box extent = piece.extent();
        return page.toOutermost(page.unfolded
                .in(piece.element())
                .flatMap(Inset::room)
                .map(extent::union)
                .orElse(extent));
    }
}
