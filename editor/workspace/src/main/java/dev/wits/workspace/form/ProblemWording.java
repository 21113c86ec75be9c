package dev.wits.workspace.form;

import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import java.util.regex.Pattern;

/** Words the checker's messages, which are written for someone who reads the file, for someone who never sees it. */
public final class ProblemWording {
    private static final Pattern NAMED_TAG = Pattern.compile("<([A-Z]\\w*) (?:Name|Type)=\"([^\"]*)\">");
    private static final Pattern TAG_WITH_FLAG = Pattern.compile("<([A-Z]\\w*) (\\w+)=\"true\">");
    private static final Pattern TAG = Pattern.compile("<([A-Z]\\w*)>");
    private static final Pattern ADDED_SETTING = Pattern.compile("(?:add|give it) ([A-Z]\\w*)=\"([^\"]*)\"");
    private static final Pattern SETTING = Pattern.compile("\\b([A-Z]\\w*)=\"([^\"]*)\"");

    private ProblemWording() {}

    static String of(Finding finding) {
        if (finding.cause() instanceof FindingCause.Omitted omitted) {
            return omitted.attribute() + " needs a value.";
        }
        String text = finding.message();
        text = NAMED_TAG.matcher(text).replaceAll("$1 '$2'");
        text = TAG_WITH_FLAG.matcher(text).replaceAll("a $1 with $2 on");
        text = TAG.matcher(text).replaceAll("$1");
        text = ADDED_SETTING.matcher(text).replaceAll("set $1 to $2");
        text = SETTING.matcher(text).replaceAll("$1 set to $2");
        return sentence(text.replace("has no attribute", "has no setting")
                .replaceAll("declare it with [A-Z]\\w+$", "create it")
                .replace("a Target inside it; add one", "a target; choose one")
                .replaceAll(" on line \\d+", ""));
    }

    /** Starts with a capital, unless the first word is a name from an expression, such as {@code inState}. */
    public static String sentence(String message) {
        boolean startsWithName = message.matches("(?s)\\S+ (?:takes|cannot take) .*");
        return message.isEmpty() || startsWithName
                ? message
                : Character.toUpperCase(message.charAt(0)) + message.substring(1);
    }
}
