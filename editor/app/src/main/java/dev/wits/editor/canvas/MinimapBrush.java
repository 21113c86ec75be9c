package dev.wits.editor.canvas;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Paints pieces as the minimap's bare blocks. */
final class MinimapBrush {
    /** About as many as the minimap has pixels across. */
    private static final int GRAINS = 128;

    private MinimapBrush() {}

    /** Pieces that are smaller than a grain are painted as that grain, once, so a huge graph costs no more than a large one. */
    static void paint(Brush brush, List<? extends DiagramItem> pieces, Box bounds, Predicate<DiagramItem> isActive) {
        double grain = Math.max(bounds.width(), bounds.height()) / GRAINS;
        Set<Box> plain = new LinkedHashSet<>();
        Set<Box> active = new LinkedHashSet<>();
        for (DiagramItem piece : pieces) {
            Box box = piece.box();
            Box block = box.width() < grain
                    ? new Box(grain * Math.floor(box.x() / grain), grain * Math.floor(box.y() / grain), grain, grain)
                    : box;
            (isActive.test(piece) ? active : plain).add(block);
        }
        plain.forEach(block -> brush.fill(block, 0, Tone.WIRE.at(0.75)));
        active.forEach(block -> brush.fill(block, 0, Tone.ACCENT));
    }
}
