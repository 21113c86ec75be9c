package dev.wits.schema.text;

import dev.wits.program.text.Spelling;
import java.util.Collection;

/** What lies behind a finding, for tools that offer to mend it. The message says the same to people. */
public sealed interface FindingCause {
    FindingCause OTHER = new Other();

    /** Something that only a person can mend. */
    record Other() implements FindingCause {}

    /** A required attribute or argument is not given. */
    record Omitted(String attribute) implements FindingCause {}

    /**
     * A name or a word in a value means nothing there.
     *
     * @param suggestion one that is close to it and does, or ""
     */
    record UnknownName(String name, String suggestion, boolean isVariable) implements FindingCause {}

    /**
     * An element has no attribute or argument of this name.
     *
     * @param suggestion one that is close to it, or ""
     */
    record UnknownAttribute(String name, String suggestion) implements FindingCause {}

    /** A behaviour uses the variables of a blackboard without naming it. */
    record ForgottenBlackboard(String blackboard) implements FindingCause {}

    /** A value is a good expression, but for the braces around it. */
    record MissingBraces() implements FindingCause {}

    /** A comma that separates two numbers may have been meant as a decimal point. */
    record DecimalComma() implements FindingCause {}

    /** A state's work can end, and nothing follows it. */
    record IdleState() implements FindingCause {}

    /** A merge left a conflict, which is this child of the element. */
    record Unmerged(int child) implements FindingCause {}

    /** Describes a word that is none of those allowed. */
    static FindingCause misspelt(String word, Collection<String> allowed) {
        return new UnknownName(word, Spelling.closest(word, allowed).orElse(""), false);
    }
}
