package dev.wits.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The latest scores of a utility selector or a picker.
 *
 * @param node the key of the {@code Utility} or the {@code Target}
 * @param tick when they were first these
 * @param choices in the order that they were scored
 * @param more how many poorer choices are left out
 */
public record Decision(String node, long tick, List<Choice> choices, int more) {
    public Decision {
        choices = List.copyOf(choices);
    }

    /**
     * An option, a picker's candidate, an option with one of its candidates, or a target that a {@code First} has tried.
     *
     * @param option the key of the option, or of the target that was tried
     * @param filter the key of the filter that ruled the candidate out
     * @param reason why, if that filter said
     */
    public record Choice(
            @Nullable String option,
            @Nullable Candidate candidate,
            double score,
            double rank,
            boolean chosen,
            @Nullable String filter,
            @Nullable String reason,
            List<Score> scores) {
        public Choice {
            scores = List.copyOf(scores);
        }
    }

    /** An entity or a place on the ground, and what people call it. Its height is null if that is 0. */
    public record Candidate(
            String name, double x, double y, @Nullable Double height) {}

    /**
     * What one consideration made of a choice.
     *
     * @param input what it measured; null if that was no finite number
     * @param share the input between its Min and its Max, from 0 to 1
     * @param score the share through its curve
     * @param amount what the choice was then multiplied by, or had added, or was ranked at
     * @param within the key of the consideration that it is a part of, if it does not count towards the choice directly
     */
    public record Score(
            String consideration,
            @Nullable Double input,
            double share,
            double score,
            double amount,
            @Nullable String within) {}
}
