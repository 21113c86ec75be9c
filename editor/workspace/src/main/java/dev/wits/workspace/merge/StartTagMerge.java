package dev.wits.workspace.merge;

import dev.wits.program.text.Markup;
import dev.wits.schema.declaration.MergeConflict;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.Fingerprints;
import dev.wits.workspace.edit.XmlStyle;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Merges an element's name and attributes, keeping our side's spelling of whatever does not change. */
final class StartTagMerge {
    private StartTagMerge() {}

    /** Returns its name, with its prefix. */
    static String nameOf(MergeNode node) {
        String ours = XmlStyle.writtenTag(node.model());
        if (node.ours == null || node.theirs == null) {
            return ours;
        }
        String base = node.base == null ? "" : Fingerprints.tagOf(node.base);
        Optional<String> agreed =
                MergeNode.settle(base, Fingerprints.tagOf(node.ours), Fingerprints.tagOf(node.theirs));
        if (agreed.isEmpty()) {
            node.conflicts.add(new MergeConflict(MergeConflict.KIND, node.ours.tag(), node.theirs.tag()));
        }
        return agreed.filter(tag -> !tag.equalsIgnoreCase(node.model().tag())).isPresent()
                ? XmlStyle.writtenTag(node.theirs)
                : ours;
    }

    /** Returns the attributes, each with the space before it. */
    static String attributesOf(MergeNode node) {
        Element model = node.model();
        String text = model.source().text();
        StringBuilder written = new StringBuilder();
        int at = model.start() + 1 + XmlStyle.writtenTag(model).length();
        for (Attribute attribute : model.attributes()) {
            Optional<String> value = valueOf(node, attribute.name());
            if (value.equals(Optional.of(attribute.value()))) {
                written.append(text, at, attribute.end());
            } else if (value.isPresent()) {
                char quote = XmlStyle.quoteOf(attribute);
                written.append(text, at, attribute.valueStart())
                        .append(Markup.attribute(value.get(), quote))
                        .append(quote);
            }
            at = attribute.end();
        }
        Element theirs = node.theirs;
        for (Attribute attribute : theirs == null ? List.<Attribute>of() : theirs.attributes()) {
            if (model.attribute(attribute.name()).isEmpty()
                    && valueOf(node, attribute.name()).isPresent()) {
                written.append(' ').append(attribute.source().text(), attribute.start(), attribute.end());
            }
        }
        return written.toString();
    }

    private static Optional<String> valueOf(MergeNode node, String name) {
        Optional<String> ours = valueIn(node.model(), name);
        if (node.ours == null || node.theirs == null) {
            return ours;
        }
        Optional<String> theirs = valueIn(node.theirs, name);
        Optional<String> oursMeant = meaningIn(node.ours, name, node.prints);
        Optional<String> theirsMeant = meaningIn(node.theirs, name, node.prints);

        Optional<Optional<String>> agreed = MergeNode.settle(valueIn(node.base, name), ours, theirs);
        Optional<String> baseMeant = meaningIn(node.base, name, node.prints);
        // A side that has only respelt a value gives way to one that has changed it.
        if (agreed.isEmpty() && (baseMeant.equals(oursMeant) || baseMeant.equals(theirsMeant))) {
            agreed = Optional.of(baseMeant.equals(theirsMeant) ? ours : theirs);
        }
        if (oursMeant.equals(theirsMeant) || node.isOnlyLooks(name) || name.equalsIgnoreCase("Id")) {
            return agreed.orElse(ours);
        }
        boolean hasNoBase = node.isAddedTwice() || node.unsettled.contains(name);
        if (agreed.isEmpty() || hasNoBase || (node.isInDoubt && agreed.get().equals(theirs))) {
            node.conflicts.add(new MergeConflict(name, ours.orElse(""), theirs.orElse("")));
            return ours;
        }
        return agreed.get();
    }

    /** Returns whether both sides have changed one attribute, each in its own way. */
    static boolean hasClash(MergeNode node) {
        return node.conflicts.stream()
                .filter(MergeConflict::isOverAnAttribute)
                .map(MergeConflict::over)
                .anyMatch(name -> !valueIn(node.base, name).equals(valueIn(node.ours, name)));
    }

    private static Optional<String> valueIn(@Nullable Element element, String name) {
        return Optional.ofNullable(element)
                .flatMap(found -> found.attribute(name))
                .map(Attribute::value);
    }

    private static Optional<String> meaningIn(@Nullable Element element, String name, Fingerprints prints) {
        return Optional.ofNullable(element)
                .flatMap(found -> found.attribute(name).map(given -> prints.meaningOf(found, given)));
    }
}
