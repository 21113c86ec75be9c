package dev.wits.editor.canvas;

import dev.wits.diagram.Piece;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Tone;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Place;

/**
 * Where something that is dragged would land: inside a piece, or beside it.
 *
 * @param inRow whether the piece's siblings stand to its left and right, rather than above and below
 */
public record Drop(Piece piece, Place.Side side, boolean inRow) {
    private static final double BAR = 4;
    private static final double GAP = 5;

    public Place place() {
        return new Place(side, Address.of(piece.element()));
    }

    /** Lights up the piece itself, or a bar on one side of it. */
    public void paint(Brush brush) {
        Box box = piece.box();
        boolean before = side == Place.Side.BEFORE;
        if (side == Place.Side.INSIDE) {
            brush.outline(box.grown(BAR), Cards.RADIUS + 3, Tone.ACCENT, 2.5);
        } else if (inRow) {
            double x = before ? box.x() - GAP - BAR : box.right() + GAP;
            brush.fill(new Box(x, box.y(), BAR, box.height()), 2, Tone.ACCENT);
        } else {
            double y = before ? piece.extent().y() - GAP - BAR : box.bottom() + GAP;
            brush.fill(new Box(box.x(), y, box.width(), BAR), 2, Tone.ACCENT);
        }
    }
}
