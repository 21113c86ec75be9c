package dev.wits.diagram.scoring;

import dev.wits.program.value.Numbers;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a preview or a game says about the things on a diagram.
 *
 * @param readings of considerations
 * @param standings of options
 * @param remarks a few words about any card, such as whom a filter ruled out
 * @param included the readings behind each {@code Include}, where one consideration may be read for several options
 */
public record ShownScores(
        Map<Element, ConsiderationReading> readings,
        Map<Element, Standing> standings,
        Map<Element, String> remarks,
        Map<Element, Map<Element, ConsiderationReading>> included) {
    public static final ShownScores NONE = new ShownScores(Map.of(), Map.of(), Map.of());

    public ShownScores(
            Map<Element, ConsiderationReading> readings,
            Map<Element, Standing> standings,
            Map<Element, String> remarks) {
        this(readings, standings, remarks, Map.of());
    }

    /**
     * How an option fared.
     *
     * @param verdict such as "Chosen" or "2nd"
     */
    public record Standing(double score, boolean wins, String verdict) {}

    /** Returns the same scores for what their elements have become. */
    public ShownScores followed(Function<Element, Optional<Element>> follow) {
        Map<Element, Map<Element, ConsiderationReading>> behind = followed(included, follow);
        behind.replaceAll((include, members) -> followed(members, follow));
        return new ShownScores(
                followed(readings, follow), followed(standings, follow), followed(remarks, follow), behind);
    }

    /** Returns the score that fills an option's bar. */
    public double fullScore() {
        return standings.values().stream().mapToDouble(Standing::score).reduce(1, Math::max);
    }

    private static <T> Map<Element, T> followed(Map<Element, T> old, Function<Element, Optional<Element>> follow) {
        Map<Element, T> latest = new HashMap<>();
        old.forEach((element, value) -> follow.apply(element).ifPresent(now -> latest.put(now, value)));
        return latest;
    }

    /** Spells a score with two decimals. */
    public static String spell(double score) {
        return String.format(Locale.ROOT, Math.abs(score) < 1000 ? "%.2f" : "%.0f", score);
    }

    /** Spells an input with no more decimals than it needs, and two at most. */
    public static String spellInput(double input) {
        return Double.isInfinite(input) ? "∞" : Numbers.text(Math.rint(input * 100) / 100 + 0.0);
    }
}
