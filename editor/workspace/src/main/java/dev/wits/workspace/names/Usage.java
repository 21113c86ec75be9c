package dev.wits.workspace.names;

import com.google.common.collect.Lists;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.List;
import java.util.regex.MatchResult;

/**
 * A place that a search leads to, and how to show it in a list.
 *
 * @param element what to select: for a part of the layout its definition, and for a file that cannot be read the file
 * @param trail the labels from the definition down to the element
 * @param field the attribute that it is in, or ""
 * @param before the text on its line before what was found
 */
public record Usage(
        Address element,
        Location location,
        List<String> trail,
        String field,
        String before,
        String found,
        String after) {
    private static final int CONTEXT = 48;

    static Usage of(SourceText passage, int from, int to) {
        Element element = passage.element();
        if (NodeIds.definitionOf(element).is(Parts.LAYOUT)) {
            element = element.outwards()
                    .filter(at -> at.is("Graph"))
                    .findFirst()
                    .flatMap(SymbolResolver::drawn)
                    .orElse(element);
        }
        List<String> trail = Lists.reverse(element.outwards()
                .filter(at -> at.parent().isPresent())
                .map(NodeIds::label)
                .toList());
        String tag = passage.element().equals(element) ? "" : passage.element().tag();
        String field = passage.attribute()
                .filter(attribute -> passage.offsetOf(from) >= attribute.valueStart())
                .map(Attribute::name)
                .orElse(tag);
        Location location = element.source().at(passage.offsetOf(from));
        return of(Address.of(element), location, trail, field, passage.text(), from, to);
    }

    /** Makes one for a file that is not well-formed. */
    static Usage inText(Document file, MatchResult match) {
        Location location = file.source().at(match.start());
        Address whole = Address.ofFile(file.name());
        return of(whole, location, List.of(file.name()), "", file.text(), match.start(), match.end());
    }

    private static Usage of(
            Address element, Location location, List<String> trail, String field, String text, int from, int to) {
        String before = text.substring(Math.max(0, from - CONTEXT), from).replaceAll("(?s).*[\\r\\n]", "");
        String after =
                text.substring(to, Math.min(text.length(), to + 4 * CONTEXT)).replaceAll("(?s)[\\r\\n].*", "");
        String lead = (before.length() == CONTEXT && from > CONTEXT ? "…" : "") + before.stripLeading();
        return new Usage(
                element, location, List.copyOf(trail), field, lead, text.substring(from, to), after.stripTrailing());
    }
}
