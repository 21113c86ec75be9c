package dev.wits.diagram.utility;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.RunStatus;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scoring.ScoreBar;
import dev.wits.diagram.scoring.ScoreCard;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An option on one line, as it stands inside another graph: its name, and its score or the reason that it has none.
 *
 * @param remark what stands in place of a score, or ""
 * @param full the score that fills the bar
 */
record OptionLine(
        Element element,
        String title,
        String remark,
        OptionGuard guard,
        ShownScores.@Nullable Standing standing,
        double full,
        Box box)
        implements ScoreCard {
    static final double WIDTH = 400;
    private static final double HEIGHT = 42;
    private static final double INSET = 16;
    private static final double TITLE_ROOM = 180;
    private static final double SCORE_ROOM = 48;

    static OptionLine of(Element option, double y, ShownScores scores) {
        ShownScores.Standing standing = scores.standings().get(option);
        String remark = "";
        if (standing == null) {
            remark = scores.remarks().getOrDefault(option, "");
        } else if (standing.score() <= 0 && !standing.wins()) {
            remark = standing.verdict();
        }
        Box box = new Box(0, y, WIDTH, HEIGHT);
        String title = TextStyle.TITLE.shorten(NodeIds.label(option), TITLE_ROOM - 10);
        double room = WIDTH - 2 * INSET - Cards.FOLD_ROOM - TextStyle.TITLE.width(title);
        return new OptionLine(
                option,
                title,
                TextStyle.DETAIL.shorten(remark, room),
                OptionGuard.above(option, box),
                standing,
                scores.fullScore(),
                box);
    }

    @Override
    public Box extent() {
        return guard.around(box);
    }

    @Override
    public Optional<Box> foldHandle() {
        return Optional.of(Cards.foldHandle(box));
    }

    @Override
    public void paint(Brush brush, ItemAppearance look) {
        Cards.frame(brush, box, Cards.RADIUS, look);
        guard.paint(brush, look);
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        double left = box.x() + INSET;
        double right = box.right() - Cards.FOLD_ROOM - 10;
        double y = box.centerY();
        brush.text(title, left, y, TextStyle.TITLE, remark.isEmpty() ? Tone.TEXT : Tone.MUTED);
        if (isDisabled()) {
            brush.line(left, y, right, y, Tone.TEXT, 1);
        }
        if (standing == null || !remark.isEmpty()) {
            brush.text(
                    remark,
                    right,
                    y,
                    Brush.Align.RIGHT,
                    TextStyle.DETAIL,
                    standing == null ? Tone.MUTED : Tone.FAILURE);
        } else {
            Tone tone = look.mark() == RunStatus.STOPPED ? Tone.ATTENTION : Tone.ACCENT;
            Box bar = Box.between(left + TITLE_ROOM, y - 5, right - SCORE_ROOM, y + 5);
            ScoreBar.paint(brush, bar, standing.score() / full, standing.wins() ? tone : tone.at(0.55));
            brush.text(ShownScores.spell(standing.score()), right, y, Brush.Align.RIGHT, TextStyle.CODE, Tone.TEXT);
        }
        brush.setOpacity(1);
        Cards.badges(brush, box, look, Cards.openComments(element));
    }
}
