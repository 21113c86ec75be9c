package dev.wits.workspace.edit;

import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A command that changes one document.
 *
 * @param label what the Undo menu calls it
 * @param subject the element that it is about
 */
public record Edit(String label, Address subject, Function<Document, Result> change) {
    /**
     * A document after an edit.
     *
     * @param offset where the element to look at next begins
     */
    public record Result(Document document, int offset) {
        public static final int WHOLE_FILE = -1;

        public Address focus() {
            return document.elementAt(offset).map(Address::of).orElseGet(() -> Address.ofFile(document.name()));
        }

        /** Returns that element, and refuses an edit that left its file unreadable. */
        public Element element() {
            return document.elementAt(offset)
                    .orElseThrow(() -> new EditRefused("That would break the file: "
                            + document.problem().map(Finding::message).orElse("")));
        }
    }

    /** Makes an edit of one element, which must leave the file well-formed. */
    public static Edit of(String label, Address subject, BiFunction<Document, Element, Result> change) {
        return new Edit(label, subject, document -> {
            Result result = change.apply(document, locate(subject, document));
            return new Result(result.document(), result.element().start());
        });
    }

    /** Returns an edit that goes on with another in the same file, given the element that this one points at. */
    public Edit then(Function<Element, Edit> next) {
        return new Edit(label, subject, document -> {
            Result first = change.apply(document);
            return next.apply(first.element()).applyTo(first.document());
        });
    }

    /** Returns the document that it makes of one. */
    public Document madeOf(Document document) {
        return applyTo(document).document();
    }

    public Result applyTo(Document document) {
        return change.apply(document);
    }

    /** Applies edits in order, and points at an element whose address none of them changes. */
    public static Result applyAll(Document document, List<Edit> edits, Address focus) {
        Document changed = document;
        for (Edit edit : edits) {
            changed = edit.applyTo(changed).document();
        }
        return new Result(changed, locate(focus, changed).start());
    }

    public Edit labelled(String newLabel) {
        return new Edit(newLabel, subject, change);
    }

    public static Element locate(Address address, Document document) {
        return address.find(document).orElseThrow(() -> new EditRefused("That is no longer in the file."));
    }

    /** Makes an edit that looks at its element, and leaves the work to another edit. */
    public static Edit deciding(String label, Address subject, BiFunction<Document, Element, Edit> decide) {
        return of(label, subject, (file, found) -> decide.apply(file, found).applyTo(file));
    }

    /** Makes an edit that changes nothing, and points at an element. */
    public static Edit pointingAt(Address element) {
        return of("", element, (document, found) -> new Result(document, found.start()));
    }

    public static Edit pointingAt(Element element) {
        return pointingAt(Address.of(element));
    }
}
