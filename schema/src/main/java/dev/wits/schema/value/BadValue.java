package dev.wits.schema.value;

import dev.wits.schema.text.Spelling;
import java.util.Collection;

/** A literal or an expression cannot be read, or has the wrong type. The message gives the cause and the remedy. */
public final class BadValue extends Exception {
    private final int index;
    private final String problem;
    private final String missingName;

    public BadValue(int index, String problem) {
        this(index, problem, "");
    }

    private BadValue(int index, String problem, String missingName) {
        super(problem, null, false, false);
        this.missingName = missingName;
        this.index = index;
        this.problem = problem;
    }

    /** Says that a name is not declared, and suggests a known one that is close, or else the remedy. */
    public static BadValue missing(int index, String what, String name, Collection<String> known, String remedy) {
        String advice = Spelling.advice(name, known, remedy);
        return new BadValue(index, "there is no " + what + " " + Spelling.quote(name) + "; " + advice, name);
    }

    /** Returns the name that is not declared, or "" if the trouble is something else. */
    public String missingName() {
        return missingName;
    }

    /** Returns where the trouble starts, in the text that was being read. */
    public int index() {
        return index;
    }

    public String problem() {
        return problem;
    }
}
