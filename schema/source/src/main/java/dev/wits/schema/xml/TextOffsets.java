package dev.wits.schema.xml;

import java.util.stream.IntStream;

/** Finds where each character of an element's text was written, among entities, CDATA, XML comments and child elements. */
public final class TextOffsets {
    private static final String CDATA = "<![CDATA[";

    private final Element element;
    private final String xml;
    private final IntStream.Builder found = IntStream.builder();
    private boolean begun;
    private int at;

    private TextOffsets(Element element) {
        this.element = element;
        this.xml = element.source().text();
        this.at = element.contentStart();
    }

    /** Returns an offset in the file for each character of {@link Element#text()}, and for any space after it. */
    public static int[] of(Element element) {
        return new TextOffsets(element).scan();
    }

    private int[] scan() {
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
