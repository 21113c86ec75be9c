package dev.wits.editor.session;

import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Brings things into view. The tabs do it; everything else asks. */
public interface Navigator {
    /** Adds a kind of page. Of several that show an element, the first one added is used. */
    void register(Predicate<Element> shows, Function<Element, Page> open);

    default void register(ElementType type, Function<Element, Page> open) {
        register(element -> element.type().equals(Optional.of(type)), open);
    }

    /** Makes a page for an element without showing it, if there is a kind of page for it. */
    Optional<Page> create(Element subject);

    /** Returns the page in front or, if the selection is in one that is unfolded inside it, that one. */
    Optional<Page> current();

    /** Returns the page in front, and those that are unfolded inside it. */
    List<Page> onShow();

    /**
     * Selects an element, and shows it on the page of the nearest thing around it that has one, unfolded in
     * place where that can be done.
     *
     * @param callers the nodes or the pages' subjects through which it was reached, outermost first
     */
    void reveal(Address element, List<Element> callers);

    default void reveal(Address element) {
        reveal(element, List.of());
    }

    default void reveal(Element element) {
        reveal(Address.of(element));
    }

    /** Reveals an element or, given a file as a whole, a place in its text. */
    default void reveal(Address address, Location location) {
        if (address.path().isEmpty()) {
            showText(address.file(), location.offset());
        } else {
            reveal(address);
        }
    }

    /** Gives an element's own page the whole of the tab that it was reached in. Without such a page, reveals it. */
    void open(Address subject, List<Element> callers);

    default void open(Address subject) {
        open(subject, List.of());
    }

    /** Closes the page of a subject, if it is open. */
    void close(Address subject);

    default void showText(Finding problem) {
        showText(problem.file(), problem.location().offset());
    }

    /** Shows a file as text, with the caret at an offset. */
    void showText(String file, int offset);
}
