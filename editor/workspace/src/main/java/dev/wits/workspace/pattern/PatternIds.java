package dev.wits.workspace.pattern;

import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Ids;

/** The ids of what a pattern adds. They begin with what it is, so that it is still known once renamed or tuned. */
final class PatternIds {
    private PatternIds() {}

    static String fresh(String stem, Document document) {
        return stem + "-" + Ids.fresh(document);
    }

    static boolean isFrom(String stem, Element element) {
        return element.value("Id").matches(stem + "-[a-z0-9]{5}");
    }
}
