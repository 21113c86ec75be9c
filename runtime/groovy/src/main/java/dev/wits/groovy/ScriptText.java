package dev.wits.groovy;

import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import java.util.stream.IntStream;
import org.codehaus.groovy.ast.ASTNode;

/** A script's text, and the way back from Groovy's lines and columns to the XML file. */
final class ScriptText {
    private final Element element;
    private final int[] lineStarts;
    private final int[] offsets;

    ScriptText(Element element) {
        this.element = element;
        String text = element.text();
        this.lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(index -> index == 0 || text.charAt(index - 1) == '\n')
                .toArray();
        this.offsets = new Scanner(element).offsets();
    }

    String text() {
        return element.text();
    }

    Location locationOf(ASTNode node) {
        return locationOf(node.getLineNumber(), node.getColumnNumber());
    }

    /** Groovy counts both from 1, and counts code points. Without a line, the place is the element's. */
    Location locationOf(int line, int column) {
        if (line < 1 || offsets.length == 0) {
            return element.location();
        }
        int index = lineStarts[Math.min(line, lineStarts.length) - 1];
        for (int i = 1; i < column && index < text().length(); i++) {
            index = text().offsetByCodePoints(index, 1);
        }
        return element.source().at(offsets[Math.min(index, offsets.length - 1)]);
    }

    /** Finds where each character was written, among entities, CDATA, XML comments and child elements. */
    private static final class Scanner {
        private static final String CDATA = "<![CDATA[";

        private final Element element;
        private final String xml;
        private final IntStream.Builder found = IntStream.builder();
        private boolean begun;
        private int at;

        Scanner(Element element) {
            this.element = element;
            this.xml = element.source().text();
            this.at = element.contentStart();
        }

        int[] offsets() {
            for (Element child : element.children()) {
                content(child.start());
                at = child.end();
            }
            content(element.contentEnd());
            return found.build().toArray();
        }

        private void content(int end) {
            while (at < end) {
                if (xml.startsWith(CDATA, at)) {
                    at += CDATA.length();
                    while (!xml.startsWith("]]>", at)) {
                        plain();
                    }
                    skipPast("]]>");
                } else if (xml.startsWith("<!--", at)) {
                    skipPast("-->");
                } else if (xml.startsWith("<?", at)) {
                    skipPast("?>");
                } else if (xml.charAt(at) == '&') {
                    entity();
                } else {
                    plain();
                }
            }
        }

        private void plain() {
            note(xml.charAt(at));
            at += xml.startsWith("\r\n", at) ? 2 : 1;
        }

        private void entity() {
            String name = xml.substring(at + 1, xml.indexOf(';', at));
            int character = '&';
            if (name.startsWith("#")) {
                character = name.startsWith("#x")
                        ? Integer.parseInt(name.substring(2), 16)
                        : Integer.parseInt(name.substring(1));
            }
            for (char half : Character.toChars(character)) {
                note(half);
            }
            skipPast(";");
        }

        private void note(char character) {
            begun |= !Character.isWhitespace(character);
            if (begun) {
                found.add(at);
            }
        }

        private void skipPast(String mark) {
            at = xml.indexOf(mark, at) + mark.length();
        }
    }
}
