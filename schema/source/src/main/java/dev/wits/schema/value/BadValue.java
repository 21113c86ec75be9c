package dev.wits.schema.value;

import dev.wits.program.text.Spelling;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.text.Location;
import java.util.Collection;
import java.util.Optional;

/** A literal or an expression cannot be read, or has the wrong type. The message gives the cause and the remedy. */
public final class BadValue extends Exception {
    private static final String VARIABLE = "variable";

    private final int index;

    private final String missingName;
    private final FindingCause reason;

    /** Says what is wrong with the text as a whole. */
    public BadValue(String problem) {
        this(0, problem);
    }

    public BadValue(int index, String problem) {
        this(index, problem, FindingCause.OTHER);
    }

    public BadValue(int index, String problem, FindingCause reason) {
        this(index, problem, "", reason);
    }

    private BadValue(int index, String problem, String missingName, FindingCause reason) {
        super(problem, null, false, false);
        this.missingName = missingName;
        this.index = index;

        this.reason = reason;
    }

    /** Says that a name is not declared, and suggests a known one that is close, or else the remedy. */
    public static BadValue missing(int index, String what, String name, Collection<String> known, String remedy) {
        Optional<String> close = Spelling.closest(name, known);
        String problem = "there is no " + what + " " + Spelling.quote(name) + "; "
                + close.map(Spelling::question).orElse(remedy);
        FindingCause cause = new FindingCause.UnknownName(name, close.orElse(""), what.equals(VARIABLE));
        return new BadValue(index, problem, name, cause);
    }

    /** Says the same of a variable. */
    public static BadValue missingVariable(int index, String name, Collection<String> known, String remedy) {
        return missing(index, VARIABLE, name, known, remedy);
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
        return String.valueOf(getMessage());
    }

    public FindingCause reason() {
        return reason;
    }

    /** Returns it as an error at a place in a file. */
    public Finding at(Location location) {
        return location.error(problem()).because(reason);
    }
}
