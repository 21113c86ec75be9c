package dev.wits.workspace.refactor;

import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;

/**
 * A place that a search leads to.
 *
 * @param length how many characters of the file it covers
 */
public record Usage(Element element, Location location, int length) {
    static Usage of(Mention mention) {
        Patch stretch = mention.rewrite("");
        return new Usage(mention.element(), mention.location(), stretch.end() - stretch.start());
    }
}
