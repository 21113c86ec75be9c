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

    /** Returns the page in front. */
    Optional<Page> current();

    /**
     * Selects an element, and shows it on the page of the nearest thing around it that has one.
     *
     * @param callers the subjects of the pages through which it was reached, outermost first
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

    /** Turns to an element's own page, such as that of a state's {@code Do}. Without one, reveals it. */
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
