package dev.wits.workspace.compare;

import dev.wits.program.text.Markup;
import dev.wits.schema.project.Conflict;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Style;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Merges an element's name and attributes, keeping our side's spelling of whatever does not change. */
final class StartTag {
    private StartTag() {}

    /** Returns its name, with its prefix. */
    static String nameOf(Trio trio) {
        String ours = Style.writtenTag(trio.model());
        if (trio.ours == null || trio.theirs == null) {
            return ours;
        }
        String base = trio.base == null ? "" : Fingerprints.tagOf(trio.base);
        Optional<String> agreed = Trio.settle(base, Fingerprints.tagOf(trio.ours), Fingerprints.tagOf(trio.theirs));
        if (agreed.isEmpty()) {
            trio.conflicts.add(new Conflict(Conflict.KIND, trio.ours.tag(), trio.theirs.tag()));
        }
        return agreed.filter(tag -> !tag.equalsIgnoreCase(trio.model().tag())).isPresent()
                ? Style.writtenTag(trio.theirs)
                : ours;
    }

    /** Returns the attributes, each with the space before it. */
    static String attributesOf(Trio trio) {
        Element model = trio.model();
        String text = model.source().text();
        StringBuilder written = new StringBuilder();
        int at = model.start() + 1 + Style.writtenTag(model).length();
        for (Attribute attribute : model.attributes()) {
            Optional<String> value = valueOf(trio, attribute.name());
            if (value.equals(Optional.of(attribute.value()))) {
                written.append(text, at, attribute.end());
            } else if (value.isPresent()) {
                char quote = Style.quoteOf(attribute);
                written.append(text, at, attribute.valueStart())
                        .append(Markup.attribute(value.get(), quote))
                        .append(quote);
            }
            at = attribute.end();
        }
        Element theirs = trio.theirs;
        for (Attribute attribute : theirs == null ? List.<Attribute>of() : theirs.attributes()) {
            if (model.attribute(attribute.name()).isEmpty()
                    && valueOf(trio, attribute.name()).isPresent()) {
                written.append(' ').append(attribute.source().text(), attribute.start(), attribute.end());
            }
        }
        return written.toString();
    }

    private static Optional<String> valueOf(Trio trio, String name) {
        Optional<String> ours = valueIn(trio.model(), name);
        if (trio.ours == null || trio.theirs == null) {
            return ours;
        }
        Optional<String> theirs = valueIn(trio.theirs, name);
        Optional<Optional<String>> agreed = Trio.settle(valueIn(trio.base, name), ours, theirs);
        if (ours.equals(theirs) || trio.isOnlyLooks(name) || name.equalsIgnoreCase("Id")) {
            return agreed.orElse(ours);
        }
        boolean hasNoBase = trio.isAddedTwice() || trio.unsettled.contains(name);
        if (agreed.isEmpty() || hasNoBase || (trio.isInDoubt && agreed.get().equals(theirs))) {
            trio.conflicts.add(new Conflict(name, ours.orElse(""), theirs.orElse("")));
            return ours;
        }
        return agreed.get();
    }

    /** Returns whether both sides have changed one attribute, each in its own way. */
    static boolean hasClash(Trio trio) {
        return trio.conflicts.stream()
                .filter(Conflict::isOverAnAttribute)
                .map(Conflict::over)
                .anyMatch(name -> !valueIn(trio.base, name).equals(valueIn(trio.ours, name)));
    }

    private static Optional<String> valueIn(@Nullable Element element, String name) {
        return Optional.ofNullable(element)
                .flatMap(found -> found.attribute(name))
                .map(Attribute::value);
    }
}
