package dev.wits.workspace.edit;

import dev.wits.schema.xml.Element;
import java.util.BitSet;

/** One element's XML, ready to be written at any indentation. */
public interface Fragment {
    /** Returns its text. The first line is not indented. */
    String write(String indent);

    /** Returns the offset in {@link #write} of the element itself, after any XML comments. */
    default int lead(String indent) {
        return 0;
    }

    static Fragment of(ElementTemplate template, XmlStyle style) {
        return indent -> template.write(style, indent);
    }

    /** Takes an element as it is written, with the XML comments that describe it. */
    static Fragment of(Element element) {
        return new Fragment() {
            private final int start = Whitespace.startWithRemarks(element);

            @Override
            public String write(String indent) {
                return reindent(element, start, Whitespace.endWithRemark(element), indent);
            }

            @Override
            public int lead(String indent) {
                return reindent(element, start, element.start(), indent).length();
            }
        };
    }

    private static String reindent(Element element, int start, int end, String indent) {
        String text = element.source().text();
        String old = XmlStyle.indentOf(element);
        BitSet verbatim = new BitSet();
        markVerbatim(element, verbatim);
        StringBuilder written = new StringBuilder();
        int at = start;
        while (at < end) {
            char character = text.charAt(at++);
            written.append(character);
            if (Whitespace.isBreak(character)
                    && !verbatim.get(at - 1)
                    && text.startsWith(old, at)
                    && !Whitespace.endsLine(text, at)) {
                written.append(indent);
                at += old.length();
            }
        }
        return written.toString();
    }

    /** Space inside a value, a text or another tool's element is content, and stays as it is. */
    private static void markVerbatim(Element element, BitSet verbatim) {
        element.attributes().forEach(attribute -> verbatim.set(attribute.valueStart(), attribute.valueEnd()));
        if (element.isForeign() || !element.text().isEmpty()) {
            verbatim.set(element.contentStart(), element.contentEnd());
        } else {
            element.children().forEach(child -> markVerbatim(child, verbatim));
        }
    }
}
