package dev.wits.workspace.code;

import dev.wits.workspace.code.HighlightSpan.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a file's text into stretches, whether or not it is well-formed. */
public final class XmlHighlighter {
    private static final Pattern OPENING = Pattern.compile(
            "(?<comment><!--.*?(?:-->|\\z))|<!\\[CDATA\\[.*?(?:]]>|\\z)|(?<tag><[/?]?+[\\w:.-]++)", Pattern.DOTALL);

    /** A value ends with its line at the latest, so that one missing quote does not recolour the whole file. */
    private static final Pattern IN_TAG =
            Pattern.compile("\\s*+(?:(?<name>[\\w:.-]++)|(?<value>\"[^\"\\n]*+\"?|'[^'\\n]*+'?)|(?<end>[/?]?>)|=)");

    private XmlHighlighter() {}

    public static List<HighlightSpan> of(String text) {
        List<HighlightSpan> found = new ArrayList<>();
        Matcher opening = OPENING.matcher(text);
        Matcher part = IN_TAG.matcher(text);
        int at = 0;
        while (opening.find(at)) {
            at = opening.end();
            if (opening.start("comment") >= 0) {
                found.add(new HighlightSpan(opening.start(), at, Role.COMMENT));
            } else if (opening.start("tag") >= 0) {
                found.add(new HighlightSpan(opening.start(), at, Role.TAG));
                at = readTag(part, at, text.length(), found);
            }
        }
        return found;
    }

    private static int readTag(Matcher part, int from, int limit, List<HighlightSpan> found) {
        int at = from;
        while (part.region(at, limit).lookingAt()) {
            at = part.end();
            if (part.start("name") >= 0) {
                found.add(new HighlightSpan(part.start("name"), at, Role.ATTRIBUTE));
            } else if (part.start("value") >= 0) {
                found.add(new HighlightSpan(part.start("value"), at, Role.QUOTED));
            } else if (part.start("end") >= 0) {
                found.add(new HighlightSpan(part.start("end"), at, Role.TAG));
                break;
            }
        }
        return at;
    }
}
