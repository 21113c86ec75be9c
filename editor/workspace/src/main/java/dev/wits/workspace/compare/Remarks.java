package dev.wits.workspace.compare;

import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What stands between tags: space, and remarks, which are XML comments and processing instructions. */
final class Remarks {
    /** It finds CDATA too, so that what only looks like a remark in there is passed over. */
    private static final Pattern MARKUP = Pattern.compile("<!--.*?-->|<\\?.*?\\?>|<!\\[CDATA\\[.*?]]>", Pattern.DOTALL);

    private static final Pattern SPACE = Pattern.compile("\\s+");

    private Remarks() {}

    /** Returns what stands between an element and the tag, or the XML declaration, before it. */
    static String before(Element element) {
        String text = element.source().text();
        Element parent = element.parent().orElse(null);
        if (parent == null) {
            return text.substring(Prolog.declarationOf(text).length(), element.start());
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

    /** Returns all that stands in an element but its children. */
    static String inside(Element element) {
        StringBuilder gaps = new StringBuilder();
        element.children().forEach(child -> gaps.append(before(child)));
        return gaps.append(atEndOf(element)).toString();
    }

    /** Returns whether an element has a remark, before it or at its end, that its earlier version lacked. */
    static boolean gained(Element earlier, Element later) {
        return !without(in(before(later) + atEndOf(later)), in(before(earlier) + atEndOf(earlier)))
                .isEmpty();
    }

    /** Merges one gap. Where only its space has changed, our change stands before theirs. */
    static String merge(String base, String ours, String theirs) {
        boolean theirsLeads = ours.equals(base) || (hasSameRemarks(ours, base) && !hasSameRemarks(theirs, base));
        return theirsLeads ? theirs : withRemarksOf(base, ours, theirs, ours);
    }

    /** Gives a stretch of XML the remarks that a merge of three versions of it has, and no others. */
    static String withRemarksOf(String base, String ours, String theirs, String written) {
        List<String> wanted =
                new ArrayList<>(without(in(ours), without(without(in(base), in(theirs)), lost(base, ours))));
        wanted.addAll(without(without(in(theirs), in(base)), without(in(ours), in(base))));
        String result = written;
        for (String unwanted : without(in(written), wanted)) {
            int start = result.lastIndexOf(unwanted);
            result = result.substring(0, start).stripTrailing() + result.substring(start + unwanted.length());
        }
        String space = result.substring(result.stripTrailing().length());
        StringBuilder gap = new StringBuilder(result);
        without(wanted, in(written)).forEach(remark -> gap.append(remark).append(space));
        return gap.toString();
    }

    private static List<String> lost(String base, String side) {
        return without(in(base), in(side));
    }

    private static boolean hasSameRemarks(String one, String other) {
        return in(one).stream()
                .map(Remarks::squeezed)
                .toList()
                .equals(in(other).stream().map(Remarks::squeezed).toList());
    }

    private static List<String> in(String gap) {
        return gap.indexOf('<') < 0
                ? List.of()
                : MARKUP.matcher(gap)
                        .results()
                        .map(MatchResult::group)
                        .filter(markup -> !markup.startsWith("<!["))
                        .toList();
    }

    /** Takes one remark out of a list for each in another, however they are indented. */
    private static List<String> without(List<String> remarks, List<String> others) {
        Map<String, Integer> counts = new HashMap<>();
        others.forEach(other -> counts.merge(squeezed(other), 1, Integer::sum));
        List<String> rest = new ArrayList<>();
        for (String remark : remarks) {
            if (counts.merge(squeezed(remark), -1, Integer::sum) < 0) {
                rest.add(remark);
            }
        }
        return rest;
    }

    private static String squeezed(String remark) {
        return SPACE.matcher(remark).replaceAll(" ");
    }
}
