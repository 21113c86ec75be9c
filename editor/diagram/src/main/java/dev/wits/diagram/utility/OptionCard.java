package dev.wits.diagram.utility;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scoring.ScoreCard;
import dev.wits.diagram.scoring.ScoringWording;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.diagram.tree.NodeWording;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.value.CurveShape;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/**
 * An option: what it runs, its settings, its guard and its score.
 *
 * @param full the score that fills the bar
 */
record OptionCard(
        Element element,
        String title,
        String work,
        String settings,
        String guard,
        double guardWidth,
        ShownScores.@Nullable Standing standing,
        double full,
        Box box)
        implements ScoreCard {
    static final double WIDTH = 208;
    static final double HEIGHT = 100;

    private static final double INSET = 13;
    private static final double ROOM = WIDTH - 2 * INSET;

    static OptionCard of(Element option, double y, Declarations declarations, ShownScores scores) {
        ShownScores.Standing standing = scores.standings().get(option);
        double full = scores.fullScore();
        double scoreWidth = standing == null ? 0 : TextStyle.TITLE.width(ShownScores.spell(standing.score())) + 8;
        double verdictWidth =
                standing == null ? 0 : TextStyle.SMALL.width(standing.verdict()) + (standing.wins() ? 24 : 8);
        String guard = option.value("When").isEmpty()
                ? ""
                : TextStyle.CODE.shorten("when " + option.value("When"), WIDTH - 36);
        String settings = scores.remarks().getOrDefault(option, settingsOf(option));
        return new OptionCard(
                option,
                TextStyle.TITLE.shorten(NodeIds.label(option), ROOM - scoreWidth),
                TextStyle.DETAIL.shorten(workOf(option, declarations), ROOM),
                TextStyle.SMALL.shorten(settings, ROOM - verdictWidth),
                guard,
                TextStyle.CODE.width(guard) + 18,
                standing,
                full,
                new Box(0, y, WIDTH, HEIGHT));
    }

    private static String workOf(Element option, Declarations declarations) {
        return option.children(MachineParts.DO).stream()
                .flatMap(work -> work.nodes().stream())
                .findFirst()
                .map(node -> "runs " + NodeWording.of(node, declarations).title())
                .orElse("double-click to say what it runs");
    }

    private static String settingsOf(Element option) {
        List<String> settings = new ArrayList<>();
        Stream.of("Rank", "Weight")
                .filter(name -> !option.value(name).isEmpty())
                .forEach(name ->
                        settings.add(name.toLowerCase(Locale.ROOT) + " " + ScoringWording.value(option, name, "")));
        if (!option.value("Cooldown").isEmpty()) {
            settings.add("rests " + ScoringWording.value(option, "Cooldown", ""));
        }
        if (option.value("Interruptible").equalsIgnoreCase("false")) {
            settings.add("runs to its end");
        }
        return String.join(" · ", settings);
    }

    private Box guardBox() {
        return new Box(box.x() + 6, box.y() - 24, guardWidth, 19);
    }

    @Override
    public Box extent() {
        return guard.isEmpty() ? box : box.union(guardBox());
    }

    @Override
    public void paint(Brush brush, ItemAppearance look) {
        boolean wins = standing != null && standing.wins();
        if (wins) {
            brush.outline(box.grown(2), Cards.RADIUS + 2, Tone.NOTE, 2.5);
        }
        Cards.frame(brush, box, Cards.RADIUS, look);
        if (!guard.isEmpty()) {
            Cards.guard(brush, guardBox(), guard, look);
        }
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        double left = box.x() + INSET;
        brush.text(title, left, box.y() + 19, TextStyle.TITLE, Tone.TEXT);
        if (isDisabled()) {
            brush.line(left, box.y() + 19, left + ROOM, box.y() + 19, Tone.TEXT, 1);
        }
        brush.text(work, left, box.y() + 38, TextStyle.DETAIL, Tone.MUTED);
        brush.text(settings, left, box.y() + 78, TextStyle.SMALL, Tone.MUTED);
        Box bar = new Box(left, box.y() + 54, ROOM, 8);
        brush.fill(bar, 4, Tone.CANVAS);
        if (standing != null) {
            paintStanding(brush, standing, bar);
        }
        brush.setOpacity(1);
        Cards.badges(brush, box, look, Cards.openComments(element));
    }

    private void paintStanding(Brush brush, ShownScores.Standing shown, Box bar) {
        String score = ShownScores.spell(shown.score());
        brush.text(score, bar.right(), box.y() + 19, Brush.Align.RIGHT, TextStyle.TITLE, Tone.TEXT);
        if (shown.score() > 0) {
            double length = Math.max(bar.height(), bar.width() * CurveShape.unit(shown.score() / full));
            brush.fill(
                    new Box(bar.x(), bar.y(), length, bar.height()), 4, shown.wins() ? Tone.NOTE : Tone.NOTE.at(0.5));
        }
        double y = box.y() + 78;
        if (shown.wins()) {
            brush.symbol(MaterialDesignT.TROPHY, bar.right() - 6, y, 13, Tone.NOTE);
        }
        double right = bar.right() - (shown.wins() ? 16 : 0);
        brush.text(
                shown.verdict(), right, y, Brush.Align.RIGHT, TextStyle.SMALL, shown.wins() ? Tone.NOTE : Tone.MUTED);
    }
}
