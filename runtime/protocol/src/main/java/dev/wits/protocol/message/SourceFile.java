package dev.wits.protocol.message;

import dev.wits.schema.xml.Document;

/** A behaviour file's name and text. */
public record SourceFile(String name, String text) {

    public static SourceFile of(Document document) {
        return new SourceFile(document.name(), document.text());
    }

    public Document read() {
        return Document.of(name, text);
    }
}
