package dev.wits.importers.scxml;

import dev.wits.importers.translation.ImportReport;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code script} that only declares variables and assigns to them.
 *
 * @param declared the names that follow {@code var}, {@code let} or {@code const}
 */
record AssignmentScript(List<String> declared, List<DataAssignment> assignments) {
    /** Finding the place of each takes a pass over the script. */
    static final int MOST_ERRORS = 100;

    private static final String COMMENT = "/\\*(?s:.*?)(?:\\*/|\\z)|//.*+";
    private static final String NAME = "[\\p{L}_$][\\p{L}\\d_$]*+";
    private static final Pattern STATEMENT = Pattern.compile("(?:[\\s;]|" + COMMENT + ")*+((?:" + COMMENT
            + "|'(?:\\\\.|[^'\\\\\\n])*+'?|\"(?:\\\\.|[^\"\\\\\\n])*+\"?|[^;\\n])*+)");
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?<keyword>(?:var|let|const)\\s++)?(?<before>\\+\\+|--)?(?<name>" + NAME + ")\\s*+"
                    + "(?:(?<operator>[-+*/%]?)=(?!=)(?<value>(?s:.*))|(?<after>\\+\\+|--)?(?:\\s|" + COMMENT + ")*+)");

    /** Any other statement is one error, together with all that is inside its brackets. */
    static AssignmentScript read(Element element, ImportReport report) {
        AssignmentScript script = new AssignmentScript(new ArrayList<>(), new ArrayList<>());
        Matcher statement = STATEMENT.matcher(element.text());
        int errors = 0;
        long depth = 0;
        while (errors < MOST_ERRORS && statement.find() && !statement.group(1).isEmpty()) {
            Matcher parts = ASSIGNMENT.matcher(element.text()).region(statement.start(1), statement.end(1));
            boolean isInside = depth > 0 || (errors > 0 && statement.group(1).startsWith("{"));
            if (!isInside && (!parts.matches() || !script.add(element, parts))) {
                errors++;
                report.error(
                        element,
                        element.locationInText(statement.start(1)),
                        "only assignments to variables can be translated; write this with <assign> and <if>, or add"
                                + " a Script node after importing");
            }
            // Before any error nothing may be passed over, since a bracket could be in a string or a comment.
            depth = errors == 0 ? 0 : depth + count(statement.group(1), "({[") - count(statement.group(1), ")}]");
        }
        return script;
    }

    private static long count(String text, String brackets) {
        return text.chars()
                .filter(character -> brackets.indexOf(character) >= 0)
                .count();
    }

    /** Returns false for a name that stands alone. */
    private boolean add(Element element, Matcher parts) {
        String name = parts.group("name");
        boolean declares = parts.group("keyword") != null;
        if (declares) {
            declared.add(name);
        }
        String step = parts.group("before") == null ? parts.group("after") : parts.group("before");
        String operator = parts.group("operator");
        if (step == null && operator == null) {
            return declares;
        }
        int first = parts.start(operator == null ? "name" : "value");
        String text;
        if (operator == null) {
            text = "+" + name + " " + step.charAt(0) + " 1";
        } else {
            text = operator.isEmpty() ? parts.group("value") : name + operator + "(" + parts.group("value") + "\n)";
        }
        boolean isAsWritten = "".equals(operator);
        EcmaSource value =
                new EcmaSource(element, text, index -> element.locationInText(isAsWritten ? first + index : first));
        assignments.add(new DataAssignment(name, element.location(), value));
        return true;
    }
}
