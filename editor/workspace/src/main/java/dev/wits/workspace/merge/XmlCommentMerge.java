package dev.wits.workspace.merge;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.wits.schema.declaration.MergeConflict;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands between tags: space, and remarks, which are XML comments and processing instructions. A remark that ends a
 * tag's line belongs to that tag's element, and any other to what follows it.
 */
final class XmlCommentMerge {
    /** It finds CDATA too, so that what only looks like a remark in there is passed over. */
    private static final Pattern MARKUP = Pattern.compile("<!--.*?-->|<\\?.*?\\?>|<!\\[CDATA\\[.*?]]>", Pattern.DOTALL);

    private static final Pattern SPACE = Pattern.compile("\\s+");

    private static final Pattern NEXT_ON_THE_LINE =
            Pattern.compile("[ \\t]*+(?:<!--.*?-->|<\\?.*?\\?>)", Pattern.DOTALL);
    private static final Pattern LINE_END = Pattern.compile("[ \\t]*+[\\r\\n]");

    private XmlCommentMerge() {}

    /** Returns what leads up to an element, from the tag or the XML declaration before it. */
    static String before(Element element) {
        String text = element.source().text();
        return element.parent()
                .map(parent -> leading(parent, indexOf(element, parent)))
                .orElseGet(() ->
                        text.substring(XmlDeclarationMerge.declarationOf(text).length(), element.start()));
    }

    /** Returns the remarks that end the line of an element's start tag, inside the element. */
    static String atStartOf(Element element) {
        return trailing(element, 0);
    }

    /** Returns what leads up to an element's end tag. */
    static String atEndOf(Element element) {
        return leading(element, element.children().size());
    }

    /** Returns the remarks that end an element's last line. For the root, it is the rest of the file. */
    static String after(Element element) {
        return element.parent()
                .map(parent -> trailing(parent, indexOf(element, parent) + 1))
                .orElseGet(() -> element.source().text().substring(element.end()));
    }

    /** Returns all that stands before the child at an index, or before the end tag if the index is past the last. */
    static String gap(Element parent, int index) {
        List<Element> children = parent.children();
        int start = index == 0 ? parent.contentStart() : children.get(index - 1).end();
        int end = index == children.size()
                ? parent.contentEnd()
                : children.get(index).start();
        return parent.source().text().substring(start, end);
    }

    private static String leading(Element parent, int index) {
        return gap(parent, index).substring(trailing(parent, index).length());
    }

    private static String trailing(Element parent, int index) {
        String gap = gap(parent, index);
        String remarks = onFirstLine(gap);
        boolean followsLastChild = index > 0 && index == parent.children().size();
        boolean endsTheLine = LINE_END.matcher(gap.substring(remarks.length())).lookingAt();
        return followsLastChild || endsTheLine ? remarks : "";
    }

    private static String onFirstLine(String gap) {
        Matcher next = NEXT_ON_THE_LINE.matcher(gap);
        int end = 0;
        while (next.region(end, gap.length()).lookingAt()) {
            end = next.end();
        }
        return gap.substring(0, end);
    }

    private static int indexOf(Element child, Element parent) {
        return Collections.binarySearch(parent.children(), child, Comparator.comparingInt(Element::start));
    }

    /** Returns all that stands in an element but its children. */
    static String inside(Element element) {
        StringBuilder gaps = new StringBuilder();
        for (int i = 0; i <= element.children().size(); i++) {
            gaps.append(gap(element, i));
        }
        return gaps.toString();
    }

    /** Returns whether an element has a remark that its earlier version lacked. */
    static boolean gained(Element earlier, Element later) {
        return !without(about(later), about(earlier)).isEmpty();
    }

    /** A remark between two elements on one line may be about either. */
    private static List<String> about(Element element) {
        String behind = element.parent()
                .map(parent -> onFirstLine(gap(parent, indexOf(element, parent) + 1)))
                .orElse("");
        return in(before(element) + atStartOf(element) + atEndOf(element) + behind);
    }

    /** Returns a conflict if both sides have replaced one remark, each with its own. */
    static Optional<MergeConflict> conflict(String base, String ours, String theirs) {
        List<String> lostByUs = lost(base, ours);
        if (without(lostByUs, lost(base, theirs)).size() == lostByUs.size()) {
            return Optional.empty();
        }
        List<String> onlyOurs = without(lost(ours, base), in(theirs));
        List<String> onlyTheirs = without(lost(theirs, base), in(ours));
        return onlyOurs.isEmpty() || onlyTheirs.isEmpty()
                ? Optional.empty()
                : Optional.of(new MergeConflict(MergeConflict.REMARK, wordsOf(onlyOurs), wordsOf(onlyTheirs)));
    }

    private static String wordsOf(List<String> remarks) {
        return squeezed(String.join(" ", remarks).replaceAll("<!--|-->", "")).strip();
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
        return squeezed(String.join("\0", in(one))).equals(squeezed(String.join("\0", in(other))));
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
        Multiset<String> unmatched = HashMultiset.create(Lists.transform(others, XmlCommentMerge::squeezed));
        List<String> rest = new ArrayList<>(remarks);
        rest.removeIf(remark -> unmatched.remove(squeezed(remark)));
        return rest;
    }

    private static String squeezed(String remark) {
        return SPACE.matcher(remark).replaceAll(" ");
    }
}
