package dev.wits.editor.scoring;

import dev.wits.diagram.scoring.CurveCard;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.protocol.message.Decision.Score;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.project.Identities;
import dev.wits.schema.project.Reading;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.Literals;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.Outline;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Puts the scores that a game reports on the curves of a page. */
public final class LiveReadings {
    private LiveReadings() {}

    /** Returns what the considerations of an option, or of a {@code Picker}, made of a choice. */
    public static Map<Element, Reading> of(Element owner, Choice choice, Outline outline) {
        Identities identities = new Identities();
        Map<Element, Reading> readings = new HashMap<>();
        for (Element consideration : owner.children("Consideration")) {
            String key = identities.keyOf(consideration);
            choice.scores().stream()
                    .filter(score -> score.consideration().equals(key))
                    .findFirst()
                    .ifPresent(score -> readings.put(consideration, readingOf(consideration, score, outline)));
        }
        return readings;
    }

    private static Reading readingOf(Element consideration, Score score, Outline outline) {
        Reading.Use use = useOf(consideration, outline);
        return new Reading(
                FixedCurve.in(CurveCard.isBareReference(consideration) ? named(consideration, outline) : consideration),
                Objects.requireNonNullElse(score.input(), Double.NaN),
                score.share(),
                score.score(),
                use,
                use == Reading.Use.MULTIPLIER
                        ? score.score() * (1 + (1 - score.score()) * compensation(consideration, outline))
                        : score.score() * scaleOf(consideration, outline));
    }

    private static Element named(Element consideration, Outline outline) {
        return outline.named(consideration.value("ConsiderationName"))
                .filter(found -> found.is("Consideration"))
                .findFirst()
                .orElse(consideration);
    }

    private static String setting(Element consideration, String name, Outline outline) {
        return (consideration.value(name).isEmpty() ? named(consideration, outline) : consideration).value(name);
    }

    private static Reading.Use useOf(Element consideration, Outline outline) {
        return Stream.of(Reading.Use.values())
                .filter(use -> use.name().equalsIgnoreCase(setting(consideration, "As", outline)))
                .findFirst()
                .orElse(Reading.Use.MULTIPLIER);
    }

    private static double compensation(Element consideration, Outline outline) {
        Element owner = consideration.parent().orElseThrow();
        Element setter = owner.is("Option") ? owner.parent().orElseThrow() : owner;
        long multipliers = owner.children("Consideration").stream()
                .filter(each -> !Catalogue.isDisabled(each) && useOf(each, outline) == Reading.Use.MULTIPLIER)
                .count();
        return setter.value("Compensate").equalsIgnoreCase("true") ? 1 - 1.0 / (double) Math.max(1, multipliers) : 0;
    }

    /** A game does not report the value of a scale that is an expression, so then the score is shown unscaled. */
    private static double scaleOf(Element consideration, Outline outline) {
        try {
            return Literals.decimal(setting(consideration, "Scale", outline));
        } catch (BadValue notALiteral) {
            return 1;
        }
    }
}
