package dev.wits.schema.xml;

import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** Turns the XML parser's complaint into the typing slip that caused it, and the remedy. */
final class XmlErrorMessages {
    private static final Pattern STRAY_AMPERSAND =
            Pattern.compile("&(?!(?:lt|gt|amp|quot|apos|#\\d+|#x\\p{XDigit}+);)");
    private static final Pattern CURLY_QUOTE = Pattern.compile("[\u2018\u2019\u201A\u201C\u201D\u201E\u00AB\u00BB]");
    private static final Pattern CURLY_CLOSING =
            Pattern.compile("=\\s*\"[^\"<]*?([\u201C\u201D])(?=\\s*/?>|\\s+\\w+=)");
    private static final Pattern STARTS_TAG = Pattern.compile(">\\s*$");
    private static final int NEARBY = 400;

    private final Source source;
    private final String text;
    private final String complaint;
    private final int offset;
    private final int soundUpTo;

    private XmlErrorMessages(Source source, XMLStreamException failure, int soundUpTo) {
        this.source = source;
        this.text = source.text();
        this.complaint =
                String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        javax.xml.stream.Location place = failure.getLocation();
        int reported = place == null
                ? 0
                : source.at(place.getLineNumber(), place.getColumnNumber()).offset();
        this.offset = Math.max(0, Math.min(reported, text.length() - 1));
        this.soundUpTo = Math.min(soundUpTo, offset);
    }

    /**
     * Explains a failure.
     *
     * @param soundUpTo the end of the last tag that was read whole
     * @param innermost the element that was open
     */
    static Finding explain(Source source, XMLStreamException failure, int soundUpTo, @Nullable Element innermost) {
        XmlErrorMessages slip = new XmlErrorMessages(source, failure, soundUpTo);
        if (slip.complaint.contains("Attribute limit")) {
            return source.at(source.text().indexOf('<', soundUpTo))
                    .error("this element has more than 1,000 attributes, which is the limit; give some as <Argument>s");
        }
        return slip.wholeFile()
                .or(slip::quotes)
                .or(slip::specialCharacters)
                .or(() -> slip.structure(innermost))
                .orElseGet(() -> source.at(slip.offset)
                        .error("this is not well-formed XML (" + slip.complaint
                                + "); check the quotes and angle brackets here"));
    }

    static Finding doctype(Source source) {
        return source.at(source.text().indexOf("<!DOCTYPE"))
                .error("a DOCTYPE is not allowed, since it can pull in other files; remove it");
    }

    private Optional<Finding> wholeFile() {
        if (text.isBlank()) {
            return at(0, "the file is empty; delete it, or give it a <Wits> element");
        }
        if (text.startsWith("version https://git-lfs")) {
            return at(0, "this is Git LFS's pointer to the file, not the file; run 'git lfs pull'");
        }
        int conflict = text.indexOf("<<<<<<< ", soundUpTo);
        if (conflict >= 0 && conflict <= offset) {
            return at(conflict, "a merge conflict starts here; keep one side of it");
        }
        if (!text.startsWith("<?xml") && text.stripLeading().startsWith("<?xml")) {
            return at(0, "nothing may stand before <?xml; remove the space before it");
        }
        return soundUpTo == 0 && text.contains("<!DOCTYPE") ? Optional.of(doctype(source)) : Optional.empty();
    }

    private Optional<Finding> quotes() {
        String curly = "this is a curly quote, as word processors type them; write a straight one (\")";
        Matcher closing = CURLY_CLOSING.matcher(text).region(Math.max(soundUpTo, offset - NEARBY), offset + 1);
        if (closing.find()) {
            return at(closing.start(1), curly);
        }
        Matcher opening = CURLY_QUOTE.matcher(text).region(Math.max(soundUpTo, offset - 1), offset + 1);
        if (opening.find()) {
            return at(opening.start(), curly);
        }
        if (complaint.contains("Expected a quote")) {
            return at(offset, "an attribute's value needs quotes; write it as Name=\"value\"");
        }
        return Optional.empty();
    }

    private Optional<Finding> specialCharacters() {
        Matcher ampersand = STRAY_AMPERSAND.matcher(text).useTransparentBounds(true);
        int lastComment = text.lastIndexOf("-->", offset);
        if (ampersand.region(Math.max(soundUpTo, lastComment), offset + 1).find() && !complaint.contains("comment")) {
            String raw = text.startsWith("&&", ampersand.start()) ? "&&" : "&";
            return at(ampersand.start(), "XML does not allow a raw " + raw + "; write " + raw.replace("&", "&amp;"));
        }
        if (complaint.contains("'<'") && !complaint.contains("; expected '<'")) {
            return Optional.of(lessThan(text.lastIndexOf('<', offset)));
        }
        if (text.charAt(offset) == '\u00A0') {
            return at(offset, "this is a no-break space, as web pages have them; type an ordinary space");
        }
        return Optional.empty();
    }

    private Finding lessThan(int at) {
        Location place = source.at(at);
        boolean startsTag =
                STARTS_TAG.matcher(text).region(Math.max(0, at - NEARBY), at).find();
        if (complaint.contains("attribute value") && startsTag) {
            int quote = Math.max(text.lastIndexOf('"', at), soundUpTo);
            return source.at(quote).error("this attribute's value is never closed; end it with a quote");
        }
        if (complaint.contains("attribute value") || complaint.contains("in content")) {
            return place.error("XML does not allow a raw < here; write &lt;");
        }
        return place.error("the tag before this one is not closed; end it with > or />");
    }

    private Optional<Finding> structure(@Nullable Element innermost) {
        if (complaint.contains("Unexpected close tag") && innermost != null) {
            return at(
                    text.lastIndexOf("</", offset),
                    "this end tag does not match " + innermost + " on line "
                            + innermost.location().line() + "; close that with </" + innermost.tag()
                            + ">, in the same letter case, or end it with />");
        }
        if (complaint.contains("Unexpected EOF") && innermost != null) {
            return Optional.of(innermost.error(
                    "the file ends before " + innermost + " is closed; add </" + innermost.tag() + ">"));
        }
        if (complaint.contains("Duplicate attribute")) {
            String repeats = complaint.replace("Duplicate attribute", "this element repeats the attribute");
            return at(text.lastIndexOf('<', offset), repeats.replaceAll("\\.$", "") + "; keep one");
        }
        if (complaint.contains("multiple roots")) {
            return at(text.lastIndexOf('<', offset), "a file has one outermost element; move this one inside it");
        }
        return Optional.empty();
    }

    private Optional<Finding> at(int place, String message) {
        return Optional.of(source.at(place).error(message));
    }
}
