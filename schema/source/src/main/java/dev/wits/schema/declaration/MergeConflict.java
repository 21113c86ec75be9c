package dev.wits.schema.declaration;

import dev.wits.program.text.Markup;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.Arrays;
import java.util.List;

/**
 * What the two sides of a merge disagree about. It stands as a {@code <Conflict>} inside the element, which has our side's
 * version, and is an error until somebody removes it.
 *
 * @param over an attribute's name, or else several words, such as one of the constants
 * @param ours "" if that side has no such attribute
 */
public record MergeConflict(String over, String ours, String theirs) {
    public static final String TAG = "Conflict";
    public static final String TEXT = "its text";
    public static final String KIND = "its kind";
    public static final String PLACE = "its place";
    public static final String CHILDREN = "its children";
    public static final String IDENTITY = "which element it is";
    public static final String DELETION = "keeping it";
    public static final String REMARK = "an XML comment";
    public static final String DELETED = "deleted";

    private static final int LONGEST_SHOWN = 300;

    /** How much is shown of what two long sides share, before they differ. */
    private static final int CONTEXT = 40;

    public static MergeConflict of(Element element) {
        return new MergeConflict(element.value("Over"), sideOf(element, "Ours"), sideOf(element, "Theirs"));
    }

    private static String sideOf(Element element, String side) {
        return element.attribute(side).map(Attribute::value).orElse("");
    }

    /** Reports every conflict in an element, also in the parts that are not checked. */
    static void reportAll(Element element, Findings findings) {
        List<Element> children = element.children();
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).is(TAG)) {
                findings.add(element.error(of(children.get(i)).message()).because(new FindingCause.Unmerged(i)));
            }
            reportAll(children.get(i), findings);
        }
    }

    public boolean isOverAnAttribute() {
        return !over.isEmpty() && !over.contains(" ");
    }

    public String xml() {
        return "<%s Over=\"%s\" Ours=\"%s\" Theirs=\"%s\"/>"
                .formatted(
                        TAG, Markup.attribute(over, '"'), Markup.attribute(ours, '"'), Markup.attribute(theirs, '"'));
    }

    /** Says what it is over, and what each side has. */
    public String disagreement() {
        boolean hasSides = isOverAnAttribute() || !(ours + theirs).isEmpty();
        return "a merge disagrees over " + over
                + (hasSides ? " (ours: " + shown(ours) + ", theirs: " + shown(theirs) + ")" : "");
    }

    private String message() {
        return disagreement() + "; choose, and remove the <Conflict>";
    }

    /** A side that is too long for a message is shown from where the two differ. The element has it whole. */
    private String shown(String side) {
        if (side.isEmpty()) {
            return "not set";
        }
        boolean bothFit = Math.max(ours.length(), theirs.length()) <= LONGEST_SHOWN;
        int start = bothFit ? 0 : Math.max(0, Arrays.mismatch(ours.toCharArray(), theirs.toCharArray()) - CONTEXT);
        int end = Math.min(side.length(), start + LONGEST_SHOWN);
        return (start > 0 ? "'..." : "'")
                + side.substring(start, end).replaceAll("\\R", " ")
                + (end < side.length() ? "...'" : "'");
    }
}
