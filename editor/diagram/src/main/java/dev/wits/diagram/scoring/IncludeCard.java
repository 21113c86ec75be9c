package dev.wits.diagram.scoring;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Map;

/** An {@code Include} among options or considerations, with a line for each member that it stands for. */
public record IncludeCard(Element element, String title, List<Member> members, Box box) implements ScoreCard {
    private static final double WIDTH_AMONG_OPTIONS = 400;
    private static final double INSET = 13;
    private static final double HEAD = 36;
    private static final double LINE = 30;

    /**
     * One member's line.
     *
     * @param verdict such as "Chosen", or ""
     * @param score as it is shown, or "" if there is none
     * @param share how much of its bar is filled, from 0 to 1
     */
    public record Member(String name, String verdict, String score, double share, boolean wins) {}

    /** Lists what an archetype adds to the set too, if that has been scored. */
    public static IncludeCard of(Element include, double x, double y, Declarations declarations, ShownScores scores) {
        boolean ofOptions = SharedSets.standsFor(include, ScoringParts.OPTION);
        Map<Element, ConsiderationReading> readings = scores.included().getOrDefault(include, scores.readings());
        List<Element> declared = declarations.sets().membersOf(include);
        List<Member> members = declarations.sets().possibleMembersOf(include).stream()
                .filter(member -> declared.contains(member)
                        || scores.standings().containsKey(member)
                        || readings.containsKey(member))
                .map(member -> {
                    String name = ScoringWording.title(member, declarations);
                    return ofOptions ? option(name, member, scores) : consideration(name, member, readings);
                })
                .toList();
        double width = ofOptions ? WIDTH_AMONG_OPTIONS : CurveCard.WIDTH;
        double height = Math.max(ofOptions ? 0 : CurveCard.HEIGHT, HEAD + LINE * Math.max(1, members.size()) + 8);
        String name = include.value("Set").isEmpty() ? "Include…" : include.value("Set");
        return new IncludeCard(
                include, TextStyle.TITLE.shorten(name, width - 2 * INSET - 22), members, new Box(x, y, width, height));
    }

    private static Member option(String name, Element option, ShownScores scores) {
        ShownScores.Standing standing = scores.standings().get(option);
        if (standing == null) {
            return new Member(name, scores.remarks().getOrDefault(option, ""), "", 0, false);
        }
        return new Member(
                name,
                standing.verdict(),
                ShownScores.spell(standing.score()),
                standing.score() / scores.fullScore(),
                standing.wins());
    }

    private static Member consideration(String name, Element member, Map<Element, ConsiderationReading> readings) {
        ConsiderationReading reading = readings.get(member);
        return new Member(name, "", CurveCard.factorOf(member, reading), reading == null ? 0 : reading.score(), false);
    }

    @Override
    public void paint(Brush brush, ItemAppearance look) {
        if (members.stream().anyMatch(Member::wins)) {
            brush.outline(box.grown(2), Cards.RADIUS + 2, Tone.NOTE, 2.5);
        }
        Cards.frame(brush, box, Cards.RADIUS, look);
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        double left = box.x() + INSET;
        Icon icon = Icon.of(element);
        brush.symbol(icon.symbol(), left + 8, box.y() + 18, 16, icon.tone());
        brush.text(title, left + 22, box.y() + 18, TextStyle.TITLE, Tone.TEXT);
        if (isDisabled()) {
            brush.line(left, box.y() + 18, box.right() - INSET, box.y() + 18, Tone.TEXT, 1);
        }
        if (members.isEmpty()) {
            brush.text("no members", left, box.y() + HEAD + 9, TextStyle.DETAIL, Tone.MUTED);
        }
        for (int i = 0; i < members.size(); i++) {
            paint(brush, members.get(i), box.y() + HEAD + i * LINE + 9);
        }
        brush.setOpacity(1);
        Cards.badges(brush, box, look, Cards.openComments(element));
    }

    private void paint(Brush brush, Member member, double y) {
        double left = box.x() + INSET;
        double right = box.right() - INSET;
        double verdictEnd = right - TextStyle.CODE.width(member.score()) - 8;
        double room = verdictEnd - TextStyle.DETAIL.width(member.verdict()) - left;
        brush.text(TextStyle.DETAIL.shorten(member.name(), room), left, y, TextStyle.DETAIL, Tone.TEXT);
        brush.text(
                member.verdict(),
                verdictEnd,
                y,
                Brush.Align.RIGHT,
                TextStyle.DETAIL,
                member.wins() ? Tone.NOTE : Tone.MUTED);
        brush.text(member.score(), right, y, Brush.Align.RIGHT, TextStyle.CODE, Tone.TEXT);
        ScoreBar.paint(
                brush,
                new Box(left, y + 11, right - left, 4),
                member.share(),
                member.wins() ? Tone.ACCENT : Tone.ACCENT.at(0.5));
    }
}
