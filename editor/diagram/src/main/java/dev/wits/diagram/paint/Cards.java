package dev.wits.diagram.paint;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Paints the parts that the cards of every kind of graph share. */
public final class Cards {
    public static final double RADIUS = 9;

    /** The side of the square that holds an icon. */
    public static final double TILE = 30;

    /** The opacity of what is out of play. */
    public static final double FADED = 0.62;

    /** The room at the right of a heading for the handle that unfolds it. */
    public static final double FOLD_ROOM = 22;

    /** The height of a guard's pill. */
    public static final double PILL = 22;

    private static final double BADGE = 8.5;

    private Cards() {}

    /** Paints a card's ground and its edge, which tells of selection, problems and running. */
    public static void frame(Brush brush, Box box, double radius, ItemAppearance look) {
        Tone ground = look.selected() ? Tone.SELECTION : Tone.RAISED;
        if (look.faded()) {
            brush.fill(box, radius, Tone.CANVAS);
        }
        brush.fill(box, radius, look.faded() ? ground.at(0.6) : ground);
        if (look.mark().isActive()) {
            Tone tone = look.mark() == RunStatus.RUNNING ? Tone.ACCENT : Tone.ATTENTION;
            brush.outline(box, radius, tone, 2);
        } else if (look.selected()) {
            brush.outline(box, radius, Tone.TEXT, 1.5);
        } else if (look.problem() != null) {
            brush.outline(box, radius, look.problem().tone().at(0.7), 1);
        } else {
            brush.outline(box.grown(-0.5), radius, look.hovered() ? Tone.FAINT : Tone.BORDER, 1);
        }
    }

    /** Paints an icon on its square, given the middle of the square's left side. */
    public static void tile(Brush brush, Icon icon, double x, double y) {
        Box tile = new Box(x, y - TILE / 2, TILE, TILE);
        brush.fill(tile, 7, icon.tone().at(0.18));
        brush.symbol(icon.symbol(), tile.centerX(), y, 17, icon.tone());
    }

    /** Paints a guard: red if it has just held its card back, green while its card runs, and grey while that is idle. */
    public static void guard(Brush brush, Box box, String text, ItemAppearance look) {
        boolean holdsBack = look.live().isHeldBy(text);
        Tone tone = Tone.ATTENTION;
        if (holdsBack) {
            tone = Tone.FAILURE;
        } else if (look.mark() == RunStatus.RUNNING) {
            tone = Tone.SUCCESS;
        } else if (look.faded()) {
            tone = Tone.MUTED;
        }
        brush.fill(box, box.height() / 2, Tone.CANVAS);
        brush.outline(box, box.height() / 2, tone.at(holdsBack ? 1 : 0.7), holdsBack ? 1.5 : 1);
        brush.centred(text, box, TextStyle.CODE, tone);
    }

    /** Paints the ground of a graph that is unfolded inside another. */
    public static void well(Brush brush, Box box, Tone edge) {
        brush.fill(box, RADIUS - 2, Tone.CANVAS);
        brush.outline(box, RADIUS - 2, edge, 1);
    }

    /** Returns how wide a guard's pill is. */
    public static double guardWidth(String text) {
        return Math.ceil(TextStyle.CODE.width(text)) + 20;
    }

    /** Returns the spot at the right of a heading that unfolds it. */
    public static Box foldHandle(Box heading) {
        return Box.around(heading.right() - FOLD_ROOM / 2 - 5, heading.centerY(), FOLD_ROOM / 2);
    }

    /** Paints a card's breakpoint, if it has one, around a point. */
    public static void breakpoint(Brush brush, double x, double y, ItemAppearance look) {
        BreakpointStyle dot = look.live().breakpoint();
        if (dot != BreakpointStyle.NONE) {
            brush.disc(x, y, 8.5, Tone.CANVAS);
            Icon icon = Icon.ofBreakpoint(dot);
            brush.symbol(icon.symbol(), x, y, 17, icon.tone());
        }
    }

    /** Paints the ring on a card's left edge where a click sets a breakpoint, while it has none and is in hand. */
    public static void breakpointHint(Brush brush, Box box, ItemAppearance look) {
        if (look.isInHand() && look.live().breakpoint() == BreakpointStyle.NONE) {
            brush.disc(box.x(), box.centerY(), 6, Tone.FAILURE.at(0.8));
            brush.disc(box.x(), box.centerY(), 4.5, Tone.CANVAS);
        }
    }

    /** Returns whether a point is on that ring. */
    public static boolean isOnBreakpoint(Box box, double x, double y) {
        return Math.hypot(x - box.x(), y - box.centerY()) <= 10;
    }

    /** Paints what stands on a card's corners: its result, its problem, and how many comments are open. */
    public static void badges(Brush brush, Box box, ItemAppearance look, int comments) {
        if (comments > 0) {
            Box tag = new Box(box.right() - 44, box.bottom() - 5, 34, 16);
            brush.fill(tag, 8, Tone.NOTE);
            brush.symbol(MaterialDesignP.PENCIL, tag.x() + 10, tag.centerY(), 12, Tone.CANVAS);
            brush.centred(String.valueOf(comments), tag.x() + 23, tag.centerY(), TextStyle.SMALL, Tone.CANVAS);
        }
        forced(brush, box, look.live().forced());
        Icon result = iconOf(look.mark());
        if (result != null) {
            brush.disc(box.right() - 2, box.y() + 2, BADGE + 1.5, Tone.CANVAS);
            brush.disc(box.right() - 2, box.y() + 2, BADGE, result.tone());
            brush.symbol(result.symbol(), box.right() - 2, box.y() + 2, 12, Tone.CANVAS);
        }
        if (look.problem() != null) {
            double x = box.right() - (result == null ? 2 : 22);
            brush.disc(x, box.y() + 2, BADGE, Tone.CANVAS);
            Icon problem = look.problem();
            brush.symbol(problem.symbol(), x, box.y() + 2, 19, problem.tone());
        }
    }

    private static void forced(Brush brush, Box box, String words) {
        if (!words.isEmpty()) {
            Box tag = new Box(box.x() - 6, box.bottom() - 6, TextStyle.SMALL.width(words) + 14, 18);
            brush.fill(tag, 9, Tone.ATTENTION);
            brush.centred(words, tag, TextStyle.SMALL, Tone.CANVAS);
        }
    }

    /** Paints the handle from which a wire is dragged. */
    public static void port(Brush brush, double x, double y) {
        brush.disc(x, y, 8, Tone.CANVAS);
        brush.disc(x, y, 6.5, Tone.ACCENT);
        brush.symbol(MaterialDesignP.PLUS_THICK, x, y, 10, Tone.CANVAS);
    }

    /** Paints a card as a bare block, for when it is too small to read. */
    public static void block(Brush brush, Box box, Tone kind, ItemAppearance look) {
        if (look.selected()) {
            brush.fill(box, 0, Tone.TEXT);
        } else if (look.problem() != null) {
            brush.fill(box, 0, look.problem().tone());
        } else {
            brush.fill(box, 0, look.mark().isActive() ? Tone.ACCENT : kind.at(0.45));
        }
    }

    /** Returns how many of an element's comments are unresolved. */
    public static int openComments(Element element) {
        int open = 0;
        for (Element child : element.children()) {
            if (!child.isNode() && child.is(Parts.COMMENT) && !child.flag("Resolved")) {
                open++;
            }
        }
        return open;
    }

    private static @Nullable Icon iconOf(RunStatus mark) {
        return switch (mark) {
            case NONE, RUNNING -> null;
            case STOPPED -> new Icon(MaterialDesignP.PAUSE, Tone.ATTENTION);
            case SUCCEEDED -> new Icon(MaterialDesignC.CHECK_BOLD, Tone.SUCCESS);
            case FAILED -> new Icon(MaterialDesignC.CLOSE_THICK, Tone.FAILURE);
            case ENDED -> new Icon(MaterialDesignS.STOP, Tone.MUTED);
            case SUSPENDED -> new Icon(MaterialDesignS.SLEEP, Tone.ACCENT);
            case ABORTED -> new Icon(MaterialDesignM.MINUS_THICK, Tone.MUTED);
        };
    }
}
