package dev.wits.importers.translation;

import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;

/** Where in another tool's file something stands, and what messages call it. */
public record SourceRef(Location location, String label) {
    public static SourceRef of(Element element) {
        return new SourceRef(element.location(), element.toString());
    }
}
