package dev.wits.workspace.edit;

import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.xml.Document;
import java.util.concurrent.ThreadLocalRandom;

/** Makes {@code Id}s. They are random rather than counted, so that those made on two branches do not clash in a merge. */
public final class Ids {
    private static final int LENGTH = 5;

    private Ids() {}

    /** Returns one that a document does not use. */
    public static String fresh(Document document) {
        String id;
        do {
            id = Long.toString(ThreadLocalRandom.current().nextLong(1L << 40, 1L << 50), Character.MAX_RADIX)
                    .substring(1, 1 + LENGTH);
        } while (document.text().contains(id));
        return id;
    }

    /** Gives an element that is to go into a document a fresh one. */
    public static ElementTemplate given(ElementTemplate element, Document document) {
        return element.with("Id", fresh(document));
    }

    /** Gives one to each element of a template that the format has one for. */
    public static ElementTemplate givenThroughout(ElementTemplate element, Document document) {
        ElementTemplate whole =
                element.withChildren(element.children().stream().map(child -> givenThroughout(child, document)));
        boolean takesId = Definitions.EVERY_ELEMENT.stream()
                .anyMatch(type -> element.is(type) && type.attribute("Id").isPresent());
        return takesId ? given(whole, document) : whole;
    }
}
