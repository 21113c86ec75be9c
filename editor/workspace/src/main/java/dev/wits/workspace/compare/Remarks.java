package dev.wits.workspace.compare;

import dev.wits.schema.xml.Element;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What stands between tags: space, and XML comments. */
final class Remarks {
    private static final Pattern COMMENT = Pattern.compile("<!--.*?-->", Pattern.DOTALL);

    private Remarks() {}

    /** Returns what stands between an element and the tag before it. */
    static String before(Element element) {
        String text = element.source().text();
        Element parent = element.parent().orElse(null);
        if (parent == null) {
            return text.substring(0, element.start());
        }
        int index = Collections.binarySearch(parent.children(), element, Comparator.comparingInt(Element::start));
        return text.substring(
                index == 0
                        ? parent.contentStart()
                        : parent.children().get(index - 1).end(),
                element.start());
    }

    /** Returns what stands before an element's end tag. */
    static String atEndOf(Element element) {
        List<Element> children = element.children();
        int start = children.isEmpty()
                ? element.contentStart()
                : children.get(children.size() - 1).end();
        return element.source().text().substring(start, element.contentEnd());
    }

    static List<String> in(String gap) {
        return COMMENT.matcher(gap).results().map(MatchResult::group).toList();
    }

    /** Returns whether an element has a comment, before it or at its end, that its earlier version's file lacked. */
    static boolean gained(Element earlier, Element later) {
        return in(before(later) + atEndOf(later)).stream()
                .anyMatch(comment ->
                        !comment.contains("\n") && !earlier.source().text().contains(comment));
    }

    /** Returns whether their version of a gap is the one to keep. */
    static boolean theirsLeads(String base, String ours, String theirs) {
        return squeezed(ours).equals(squeezed(base))
                && (ours.equals(base) || !squeezed(theirs).equals(squeezed(base)));
    }

    /** Adds to the leading side's gap the comments that the other side has written there. */
    static String withNewComments(String leading, String base, String other) {
        StringBuilder gap = new StringBuilder(leading);
        String space = leading.substring(leading.stripTrailing().length());
        for (String comment : in(other)) {
            if (!squeezed(base).contains(squeezed(comment))
                    && !squeezed(leading).contains(squeezed(comment))) {
                gap.append(comment).append(space);
            }
        }
        return gap.toString();
    }

    private static String squeezed(String gap) {
        return gap.replaceAll("\\s+", "");
    }
}
