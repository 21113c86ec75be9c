package dev.wits.editor.tree;

import dev.wits.diagram.Box;
import dev.wits.diagram.tree.Card;
import dev.wits.editor.canvas.Overlay.Mark;
import dev.wits.editor.canvas.Pen;
import dev.wits.editor.theme.Fonts;
import dev.wits.editor.theme.Icon;
import dev.wits.editor.theme.Tone;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Paints one card in full. */
final class CardPainter {
    static final double RADIUS = 9;
    private static final double TILE = 28;
    private static final double BADGE = 8.5;

    private CardPainter() {}

    /**
     * How a card stands.
     *
     * @param problem the icon of its worst problem, if it has one
     * @param faded whether it is out of play: disabled, being dragged, or idle in the running game
     */
    record Look(
            Mark mark,
            boolean selected,
            boolean hovered,
            boolean breakpoint,
            @Nullable Icon problem,
            boolean faded) {}

    static void paint(Pen pen, Card card, Look look) {
        Box box = card.box();
        frame(pen, box, look);
        card.guards().forEach(guard -> pen.fill(guard.box(), guard.box().height() / 2, pen.color(Tone.CANVAS)));
        pen.graphics().setGlobalAlpha(look.faded() ? 0.55 : 1);
        content(pen, card);
        for (Card.Pill guard : card.guards()) {
            Box pill = guard.box();

            pen.outline(pill, pill.height() / 2, pen.color(Tone.ATTENTION, 0.55), 1);
            pen.text(
                    guard.text(),
                    pill.centerX(),
                    pill.centerY(),
                    TextAlignment.CENTER,
                    Fonts.CODE,
                    pen.color(Tone.ATTENTION));
        }
        if (card.number() > 0) {
            double x = card.listed() ? box.x() - 11 : box.x() + 7;
            double y = card.listed() ? box.centerY() - 14 : box.y() - 10;
            pen.text(String.valueOf(card.number()), x, y, TextAlignment.CENTER, Fonts.SMALL, pen.color(Tone.MUTED));
        }
        comments(pen, card);
        result(pen, box, look.mark());
        pen.graphics().setGlobalAlpha(1);
        if (look.problem() != null) {
            double x = box.right() - (look.mark() == Mark.NONE ? 2 : 22);
            pen.disc(x, box.y() + 2, BADGE, pen.color(Tone.CANVAS));
            pen.symbol(
                    look.problem().symbol(),
                    x,
                    box.y() + 2,
                    19,
                    pen.color(look.problem().tone()));
        }
        gutter(pen, card, look);
    }

    private static void frame(Pen pen, Box box, Look look) {
        pen.fill(box, RADIUS, pen.color(Tone.CANVAS));
        pen.fill(box, RADIUS, pen.color(look.selected() ? Tone.SELECTION : Tone.RAISED, look.faded() ? 0.6 : 1));
        if (look.mark() == Mark.RUNNING || look.mark() == Mark.STOPPED) {
            Tone tone = look.mark() == Mark.RUNNING ? Tone.ACCENT : Tone.ATTENTION;
            pen.outline(box.grown(2), RADIUS + 2, pen.color(tone, 0.2), 4);
            pen.outline(box, RADIUS, pen.color(tone), 2);
        } else if (look.selected()) {
            pen.outline(box, RADIUS, pen.color(Tone.TEXT), 1.5);
        } else if (look.problem() != null) {
            pen.outline(box, RADIUS, pen.color(look.problem().tone(), 0.7), 1);
        } else {
            pen.outline(box.grown(-0.5), RADIUS, pen.color(look.hovered() ? Tone.FAINT : Tone.BORDER), 1);
        }
    }

    private static void content(Pen pen, Card card) {
        Box box = card.box();
        Icon icon = Icon.of(card.type());
        Box tile = new Box(box.x() + 10, box.centerY() - TILE / 2, TILE, TILE);
        pen.fill(tile, 7, pen.color(icon.tone(), 0.18));
        pen.symbol(icon.symbol(), tile.centerX(), tile.centerY(), 17, pen.color(icon.tone()));
        double x = box.x() + Card.TEXT_INSET;
        String detail = card.wording().detail();
        double titleY = box.centerY() - (detail.isEmpty() ? 0 : 8);
        pen.text(card.wording().title(), x, titleY, TextAlignment.LEFT, Fonts.TITLE, pen.color(Tone.TEXT));
        pen.text(detail, x, box.centerY() + 9, TextAlignment.LEFT, Fonts.DETAIL, pen.color(Tone.MUTED));
        if (card.disabled()) {
            pen.fill(new Box(x, titleY, box.right() - x - 12, 1), 0, pen.color(Tone.TEXT));
        }
    }

    private static void comments(Pen pen, Card card) {
        if (card.comments() > 0) {
            Box tag = new Box(card.box().right() - 38, card.box().bottom() - 7, 30, 15);
            Color ink = pen.color(Tone.CANVAS);
            pen.fill(tag, 7.5, pen.color(Tone.NOTE));
            pen.symbol(MaterialDesignP.PENCIL, tag.x() + 9, tag.centerY(), 11, ink);
            pen.text(
                    String.valueOf(card.comments()),
                    tag.x() + 20,
                    tag.centerY(),
                    TextAlignment.CENTER,
                    Fonts.SMALL,
                    ink);
        }
    }

    private static void result(Pen pen, Box box, Mark mark) {
        Icon icon = switch (mark) {
            case NONE -> null;
            case RUNNING -> new Icon(MaterialDesignP.PLAY, Tone.ACCENT);
            case STOPPED -> new Icon(MaterialDesignP.PAUSE, Tone.ATTENTION);
            case SUCCEEDED -> new Icon(MaterialDesignC.CHECK_BOLD, Tone.SUCCESS);
            case FAILED -> new Icon(MaterialDesignC.CLOSE_THICK, Tone.FAILURE);
            case ABORTED -> new Icon(MaterialDesignM.MINUS_THICK, Tone.MUTED);
        };
        if (icon != null) {
            pen.disc(box.right() - 2, box.y() + 2, BADGE + 1.5, pen.color(Tone.CANVAS));
            pen.disc(box.right() - 2, box.y() + 2, BADGE, pen.color(icon.tone()));
            pen.symbol(icon.symbol(), box.right() - 2, box.y() + 2, 12, pen.color(Tone.CANVAS));
        }
    }

    private static void gutter(Pen pen, Card card, Look look) {
        double x = card.box().x();
        double y = card.box().centerY();
        if (look.breakpoint()) {
            pen.disc(x, y, 8, pen.color(Tone.CANVAS));
            pen.disc(x, y, 6.5, pen.color(Tone.FAILURE));
        } else if (card.isNode() && (look.hovered() || look.selected())) {
            pen.disc(x, y, 6, pen.color(Tone.FAILURE, 0.8));
            pen.disc(x, y, 4.5, pen.color(Tone.CANVAS));
        }
    }
}
