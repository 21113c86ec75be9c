package dev.wits.workspace.importing;

import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;

/** Where in another tool's file something stands, and what messages call it. */
record Origin(Location location, String label) {
    static Origin of(Element element) {
        return new Origin(element.location(), element.toString());
    }
}
