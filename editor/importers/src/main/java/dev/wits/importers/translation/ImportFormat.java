package dev.wits.importers.translation;

import dev.wits.schema.xml.Document;
import java.util.List;

/** Another tool's kind of file. */
public interface ImportFormat {

    /** Tells from its content whether a file is of this kind. One that is not XML has only its text. */
    boolean recognises(Document file);

    /** Returns the name that the file gives its main behaviour, or "". */
    default String nameIn(Document file) {
        return "";
    }

    /** Returns the definitions that mean the same, and reports whatever they do not carry over. It is called again for as long as it learns something new. */
    List<OutputElement> translate(Document file, String name, Translation translation);

    /** Returns whether an error spoils only its own element, so that the rest can still be checked. */
    default boolean confinesErrors() {
        return false;
    }
}
