package dev.wits.editor.scoring;

import dev.wits.diagram.scoring.CurveCard;
import dev.wits.program.ScoreUse;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.SetParts;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.protocol.message.Decision.Score;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.ProjectOutline;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Puts the scores that a game reports on the curves of a page. */
public final class LiveReadings {
    private LiveReadings() {}

    /** Returns what the considerations of an option, or of a {@code Picker}, made of a choice, inner ones too. */
    public static Map<Element, ConsiderationReading> of(Element owner, Choice choice, ProjectOutline outline) {
        NodeIds identities = new NodeIds();
        Map<Element, ConsiderationReading> readings = new HashMap<>();
        List<Element> considerations = owner.child(SetParts.INCLUDE).isEmpty()
                ? owner.children(ScoringParts.CONSIDERATION)
                : new SharedSets(outline.definitions()).possibleMembersIn(owner);
        for (Element consideration : considerations) {
            // Sets that are being edited may include each other in a cycle, and the card of an Include shows no inner
            // scores.
            if (consideration.parent().filter(owner::equals).isPresent()) {
                readings.putAll(of(consideration, choice, outline));
            }
            String key = identities.keyOf(consideration);
            choice.scores().stream()
                    .filter(score -> score.consideration().equals(key))
                    .findFirst()
                    .ifPresent(score -> readings.put(consideration, readingOf(consideration, score, outline)));
        }
        return readings;
    }

    private static ConsiderationReading readingOf(Element consideration, Score score, ProjectOutline outline) {
        Element named = outline.named(consideration.value("ConsiderationName"))
                .filter(found -> found.has(Trait.CONSIDERATION))
                .findFirst()
                .orElse(consideration);
        String as = (consideration.value("As").isEmpty() ? named : consideration).value("As");
        return new ConsiderationReading(
                FixedCurve.in(CurveCard.isBareReference(consideration) ? named : consideration),
                Objects.requireNonNullElse(score.input(), Double.NaN),
                score.share(),
                score.score(),
                Stream.of(ScoreUse.values())
                        .filter(use -> use.name().equalsIgnoreCase(as))
                        .findFirst()
                        .orElse(ScoreUse.MULTIPLIER),
                score.amount());
    }
}
