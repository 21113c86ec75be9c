package dev.wits.diagram.utility;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scoring.ScoreBar;
import dev.wits.diagram.scoring.ScoreCard;
import dev.wits.diagram.scoring.ScoringWording;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.diagram.tree.NodeWording;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
        OptionGuard guard,
        ShownScores.@Nullable Standing standing,
        double full,
        Box box)
        implements ScoreCard {
    static final double WIDTH = 260;
    static final double HEIGHT = 104;

    private static final double INSET = 13;
    private static final double ROOM = WIDTH - 2 * INSET;

    static OptionCard of(Element option, double y, Declarations declarations, ShownScores scores) {
        ShownScores.Standing standing = scores.standings().get(option);
        double full = scores.fullScore();
        double scoreWidth = standing == null ? 0 : TextStyle.TITLE.width(ShownScores.spell(standing.score())) + 8;
        double verdictWidth =
                standing == null ? 0 : TextStyle.DETAIL.width(standing.verdict()) + (standing.wins() ? 24 : 8);
        Box box = new Box(0, y, WIDTH, HEIGHT);
        String settings = scores.remarks().getOrDefault(option, settingsOf(option));
        return new OptionCard(
                option,
                TextStyle.TITLE.shorten(NodeIds.label(option), ROOM - scoreWidth),
                TextStyle.DETAIL.shorten(workOf(option, declarations), ROOM - Cards.FOLD_ROOM),
                TextStyle.DETAIL.shorten(settings, ROOM - verdictWidth),
                OptionGuard.above(option, box),
                standing,
                full,
                box);
    }

    private static String workOf(Element option, Declarations declarations) {
        return option.children(MachineParts.DO).stream()
                .flatMap(work -> work.nodes().stream())
                .findFirst()
                .map(node -> "runs " + NodeWording.of(node, declarations).title())
                .orElse("runs nothing yet");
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

    @Override
    public Optional<Box> foldHandle() {
        return Optional.of(Cards.foldHandle(new Box(box.x(), box.y() + 30, WIDTH - 3, 22)));
    }

    @Override
    public Box extent() {
        return guard.around(box);
    }

    @Override
    public void paint(Brush brush, ItemAppearance look) {
        boolean wins = standing != null && standing.wins();
        if (wins && !look.mark().isActive()) {
            brush.outline(box.grown(2), Cards.RADIUS + 2, Tone.NOTE, 2.5);
        }
        Cards.frame(brush, box, Cards.RADIUS, look);
        guard.paint(brush, look);
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        double left = box.x() + INSET;
        brush.text(title, left, box.y() + 19, TextStyle.TITLE, Tone.TEXT);
        if (isDisabled()) {
            brush.line(left, box.y() + 19, left + ROOM, box.y() + 19, Tone.TEXT, 1);
        }
        brush.text(work, left, box.y() + 41, TextStyle.DETAIL, Tone.MUTED);
        brush.text(settings, left, box.y() + 84, TextStyle.DETAIL, Tone.MUTED);
        Box bar = new Box(left, box.y() + 59, ROOM, 8);
        if (standing == null) {
            ScoreBar.paint(brush, bar, 0, Tone.ACCENT);
        } else {
            paintStanding(brush, standing, bar);
        }
        brush.setOpacity(1);
        Cards.badges(brush, box, look, Cards.openComments(element));
    }

    private void paintStanding(Brush brush, ShownScores.Standing shown, Box bar) {
        String score = ShownScores.spell(shown.score());
        brush.text(score, bar.right(), box.y() + 19, Brush.Align.RIGHT, TextStyle.TITLE, Tone.TEXT);
        ScoreBar.paint(brush, bar, shown.score() / full, shown.wins() ? Tone.ACCENT : Tone.ACCENT.at(0.5));
        double y = box.y() + 84;
        if (shown.wins()) {
            brush.symbol(MaterialDesignT.TROPHY, bar.right() - 6, y, 13, Tone.NOTE);
        }
        double right = bar.right() - (shown.wins() ? 16 : 0);
        brush.text(
                shown.verdict(), right, y, Brush.Align.RIGHT, TextStyle.DETAIL, shown.wins() ? Tone.NOTE : Tone.MUTED);
    }
}
