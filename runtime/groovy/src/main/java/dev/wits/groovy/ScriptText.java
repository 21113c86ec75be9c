package dev.wits.groovy;

import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import dev.wits.schema.xml.TextOffsets;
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
        this.offsets = TextOffsets.of(element);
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
}
