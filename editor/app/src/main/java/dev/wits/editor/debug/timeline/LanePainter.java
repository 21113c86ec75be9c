package dev.wits.editor.debug.timeline;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Ink;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.protocol.history.ActivitySpan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Paints lanes. An activity keeps its colour, and has the same in every lane of its behaviour. */
final class LanePainter {
    private static final List<Tone> TONES =
            List.of(Tone.DECORATOR, Tone.NOTE, Tone.ACCENT, Tone.FAILURE, Tone.SUCCESS, Tone.ATTENTION);
    private static final double HEIGHT = Bands.LANE - 3;
    private static final double PADDING = 8;

    private final TickScale ruler;
    private final Map<String, Map<String, Tone>> tonesByBehavior = new HashMap<>();

    LanePainter(TickScale ruler) {
        this.ruler = ruler;
    }

    /** The followed agent's lane also shows what was decided inside each activity. */
    void paint(Brush pen, Lane lane, List<Lane.Block> blocks, double top, boolean followed) {
        TextStyle style = followed ? TextStyle.SMALL : TextStyle.DETAIL;
        pen.text(
                style.shorten(lane.name(), Bands.GUTTER - 24),
                16,
                top + HEIGHT / 2,
                style,
                followed ? Tone.TEXT : Tone.MUTED);
        Map<String, Tone> tones = tonesByBehavior.computeIfAbsent(lane.last().behavior(), unused -> new HashMap<>());
        double painted = ruler.left();
        for (Lane.Block block : blocks) {
            double from = Math.max(painted, Math.floor(ruler.xOf(block.from())));
            double to = Math.min(ruler.right(), Math.ceil(ruler.xOf(block.to() + 1)));
            // Blocks that share a pixel are painted once, so the work is bounded by the width.
            if (to > from) {
                painted = to;
                Tone tone = tones.computeIfAbsent(block.name(), unused -> TONES.get(tones.size() % TONES.size()));
                boolean narrow = to - from < PADDING;
                Box box = new Box(from, top, Math.max(1, to - from - (narrow ? 1 : 2)), HEIGHT);
                pen.fill(box, narrow ? 0 : 4, tone.at(followed ? 0.4 : 0.26));
                double written = write(pen, block.name(), box, Tone.TEXT);
                if (followed && !narrow) {
                    details(pen, block, box, written);
                }
            }
        }
    }

    private void details(Brush pen, Lane.Block block, Box box, double written) {
        double divided = box.x();
        for (ActivitySpan part : block.parts()) {
            double from = Math.floor(ruler.xOf(part.from()));
            double to = Math.min(box.right(), ruler.xOf(part.to() + 1));
            if (from > Math.max(written, divided + 2) && from < box.right() - 2) {
                pen.fill(new Box(from, box.y(), 1, HEIGHT), 0, Tone.PANEL);
                divided = from;
            }
            double start = Math.max(from, written);
            if (to > start && !part.activity().detail().equals(block.name())) {
                write(pen, part.activity().detail(), new Box(start, box.y(), to - start, HEIGHT), Tone.TEXT.at(0.7));
            }
        }
    }

    /** Writes as much of a text as is worth reading, and returns where it ends. */
    private static double write(Brush pen, String text, Box box, Ink ink) {
        double x = box.x();
        double room = box.width() - PADDING - 2;
        if (room < 3 * PADDING) {
            return x;
        }
        String cut = TextStyle.DETAIL.shorten(text, room);
        pen.text(cut, x + PADDING, box.centerY(), TextStyle.DETAIL, ink);
        return x + PADDING + TextStyle.DETAIL.width(cut) + 2;
    }
}
