package dev.wits.workspace.edit;

import com.google.common.base.CharMatcher;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Edit.Result;
import java.util.ArrayList;
import java.util.List;

/** A {@code Script} node's text, as a designer sees it: without the file's indentation, entities or CDATA. */
public final class ScriptEdits {
    private static final String CDATA = "<![CDATA[";
    private static final CharMatcher NOT_SPACE = CharMatcher.forPredicate(each -> !Character.isWhitespace(each));

    /** A stretch of the file between two tags, without the space around it. */
    private record Stretch(int start, int end) {}

    private ScriptEdits() {}

    /** Returns the text as a box shows it. */
    public static String shown(Element script) {
        // The text has lost the indentation of its first line, which counts towards the margin.
        String xml = script.source().text();
        int first = stretches(script).stream().findFirst().map(Stretch::start).orElse(0);
        if (xml.startsWith(CDATA, first)) {
            first = NOT_SPACE.indexIn(xml, first + CDATA.length());
        }
        String margin =
                Whitespace.startsLine(xml, first) ? xml.substring(Whitespace.blanksBefore(xml, first), first) : null;
        String text = script.text();
        if (margin != null) {
            return (margin + text).stripIndent();
        }
        int rest = text.indexOf('\n') + 1;
        return rest == 0 ? text : text.substring(0, rest) + text.substring(rest).stripIndent();
    }

    /** Replaces the text, and leaves the node's comments and other children where they are. */
    public static Edit set(Address script, String text) {
        return Edit.of("Edit script", script, (file, old) -> new Result(write(file, old, text.strip()), old.start()));
    }

    private static Document write(Document document, Element script, String text) {
        List<Stretch> stretches = stretches(script);
        String old = stretches.isEmpty() ? "" : document.text().substring(stretches.get(0).start, stretches.get(0).end);
        if (stretches.size() > 1
                || old.replaceAll("(?s)<!\\[CDATA\\[.*?]]>", "").contains("<")) {
            throw new EditRefused("This script has XML in the middle of it, which would be lost; change it as text.");
        }
        XmlStyle style = XmlStyle.around(document, script);
        String closing = "\n" + XmlStyle.indentOf(script);
        boolean ownLines =
                !text.isEmpty() && (text.contains("\n") || !script.children().isEmpty());
        String laidOut = ownLines ? ("\n" + text).replaceAll("\n(?!\n)", closing + style.step()) : text;
        // What stands before a child element keeps the space that leads to that child.
        int end = stretches.isEmpty()
                ? Whitespace.spaceBefore(document.text(), script.contentEnd())
                : stretches.get(0).end;
        if (script.children().isEmpty()) {
            laidOut += ownLines ? closing : "";
            end = script.contentEnd();
        }
        String xml = style.text(laidOut);
        if (old.startsWith(CDATA) && !text.isEmpty() && !text.contains("]]>") && text.matches("[\\P{Cc}\n\t]*")) {
            xml = CDATA + laidOut.replace("\n", style.lineEnding()) + "]]>";
        }
        if (script.isSelfClosing()) {
            return Splices.opened(document, script, xml);
        }
        return document.replace(
                Whitespace.spaceBefore(document.text(), stretches.isEmpty() ? end : stretches.get(0).start), end, xml);
    }

    private static List<Stretch> stretches(Element script) {
        List<Stretch> found = new ArrayList<>();
        String xml = script.source().text();
        int from = script.contentStart();
        for (Element child : script.children()) {
            found.add(new Stretch(NOT_SPACE.indexIn(xml, from), Whitespace.spaceBefore(xml, child.start())));
            from = child.end();
        }
        found.add(new Stretch(NOT_SPACE.indexIn(xml, from), Whitespace.spaceBefore(xml, script.contentEnd())));
        found.removeIf(stretch -> stretch.start >= stretch.end);
        return found;
    }
}
