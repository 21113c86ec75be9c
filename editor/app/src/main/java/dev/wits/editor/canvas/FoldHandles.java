package dev.wits.editor.canvas;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import java.util.Optional;
import javafx.geometry.Point2D;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The handles on a card that holds a graph: one unfolds it in place, and one then gives it the whole canvas. */
record FoldHandles(GraphPage<?> page, UnfoldedPages unfolded) {
    private Optional<Box> wayIn(DiagramItem piece, Box fold) {
        return unfolded.in(piece.element())
                .flatMap(Inset::room)
                .map(room -> new Box(room.right() - fold.width() - 4, fold.y(), fold.width(), fold.height()))
                // An option's work hangs below its card, which has no heading over that to hold the handle.
                .filter(handle -> piece.covers(handle.centerX(), handle.centerY()) && handle.x() >= fold.right() - 2);
    }

    Optional<Drag> at(Point2D point) {
        for (DiagramItem piece : page.diagram().pieces()) {
            Box fold = piece.foldHandle().orElse(null);
            if (fold == null) {
                continue;
            }
            if (fold.contains(point.getX(), point.getY())) {
                return Optional.of(Drag.button(() -> page.enter(piece.element())));
            }
            if (wayIn(piece, fold)
                    .filter(handle -> handle.contains(point.getX(), point.getY()))
                    .isPresent()) {
                return Optional.of(Drag.button(() -> page.goIn(piece.element())));
            }
        }
        return Optional.empty();
    }

    void paint(Brush brush, Box view) {
        for (DiagramItem piece : page.diagram().pieces()) {
            piece.foldHandle().filter(fold -> piece.extent().intersects(view)).ifPresent(fold -> {
                Tone tone = page.lookOf(piece.element()).isInHand() ? Tone.TEXT : Tone.MUTED;
                boolean isOpen = unfolded.in(piece.element()).isPresent();
                brush.symbol(
                        isOpen ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT,
                        fold.centerX(),
                        fold.centerY(),
                        20,
                        tone);
                wayIn(piece, fold)
                        .ifPresent(handle -> brush.symbol(
                                MaterialDesignA.ARROW_EXPAND, handle.centerX(), handle.centerY(), 15, tone));
            });
        }
    }
}
