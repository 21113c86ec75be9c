package dev.wits.runtime.engine.observe;

import dev.wits.program.CompiledNode;

/** Why a planner passed over a branch, a goal or a step, or found no plan. */
public enum Rejection {
    GUARD("the guard of %s would be false"),
    CHECK("%s would fail"),
    NO_FACT("%s would find no fact of its kind that fits"),
    NO_BRANCH("no branch of %s would work"),
    FAILED_LATELY("%s failed a moment ago"),
    NOTHING_TO_KEEP("%s has no running plan to keep"),
    IRRELEVANT("%s is not relevant"),
    MET("%s is met already"),
    OUT_OF_REACH("no steps lead to %s"),
    OVER_BUDGET("the search for %s used up the planner's Budget"),
    NEVER_READY("the guard of %s was false wherever the search got to"),
    PAUSED("the search of %s has had its share of the frame, and goes on in the next turn"),
    TOO_MANY_FAILURES("too many steps of %s have failed");

    private final String template;

    Rejection(String template) {
        this.template = template;
    }

    /** Words it as a sentence without its full stop, given the element that it is about. */
    public String about(CompiledNode culprit) {
        String sentence = template.formatted(culprit.label());
        return template.startsWith("%") ? sentence : Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
    }
}
