package dev.wits.workspace.edit;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Edits to the rows of a form: variables, parameters, variants and the steps of a test. */
public final class PartEdits {

    private PartEdits() {}

    /** Adds a part. If its name is taken there, it gets a number. */
    public static Edit add(String label, InsertionPoint place, ElementTemplate part) {
        return DefinitionEdits.addPart(label, place, part).then(PartEdits::nameApart);
    }

    /** Writes an element's first comment. An empty text removes it, unless others follow that may be replies to it. */
    public static Edit setFirstComment(Address owner, String text) {
        return Edit.deciding("Edit comment", owner, (document, element) -> {
            List<Element> comments = element.children(Parts.COMMENT);
            if (comments.isEmpty()) {
                return text.isBlank() ? Edit.pointingAt(element) : ValueEdits.addComment(owner, text);
            }
            Address first = Address.of(comments.get(0));
            return text.isBlank() && comments.size() == 1
                    ? NodeEdits.delete(first)
                    : ValueEdits.setComment(first, text);
        });
    }

    /** Returns where a new part goes: after the last with its tag, or else before those that the catalogue lists later. */
    public static InsertionPoint endOfItsKind(Element owner, ElementType part) {
        List<ElementType> order = owner.type().map(ElementType::parts).orElse(List.of());
        return InsertionPoint.afterLast(owner.children(part))
                .or(() -> owner.children().stream()
                        .filter(child -> child.type().map(order::indexOf).orElse(-1) > order.indexOf(part))
                        .filter(child -> !child.is(Parts.COMMENT, Parts.ARGUMENT))
                        .findFirst()
                        .map(InsertionPoint::before))
                .orElseGet(() -> InsertionPoint.inside(owner));
    }

    private static Edit nameApart(Element part) {
        Set<String> taken = part.parent().orElseThrow().children(part.tag()).stream()
                .filter(other -> !other.equals(part))
                .map(other -> other.value("Name").toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        String name = part.value("Name");
        boolean declares = part.has(Trait.VARIABLE) || part.is(Definitions.VARIANT);
        if (!declares || !taken.contains(name.toLowerCase(Locale.ROOT))) {
            return Edit.pointingAt(part);
        }
        String free = FreshNames.numbered(
                name.replaceFirst("\\d+$", ""), 2, each -> !taken.contains(each.toLowerCase(Locale.ROOT)));
        return ValueEdits.set(Address.of(part), "Name", free);
    }
}
