package dev.wits.workspace.form;

import dev.wits.program.catalogue.PlanNodes;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ValueEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A field that one or more elements have alike, so that one edit sets it for all.
 *
 * @param field as the last of them has it, but with no value if theirs differ
 */
public record SharedField(FormField field, List<Element> elements, boolean isMixed) {
    /** Lists the fields that all of some elements have, in the order of the last. What tells elements apart is left out. */
    public static List<SharedField> allOf(List<Element> elements, Diagnosis diagnosis) {
        Element last = elements.get(elements.size() - 1);
        List<List<FormField>> others = elements.subList(0, elements.size() - 1).stream()
                .map(other -> FormField.allOf(other, diagnosis.project().declarations(), attribute -> List.of()))
                .toList();
        List<SharedField> shared = new ArrayList<>();
        for (FormField field : FormField.allOf(last, diagnosis)) {
            List<FormField> alike = others.stream()
                    .flatMap(fields -> fields.stream()
                            .filter(other -> isAlike(field, other))
                            .limit(1))
                    .toList();
            if (others.isEmpty() || (alike.size() == others.size() && !identifies(field, elements))) {
                boolean isMixed =
                        alike.stream().anyMatch(other -> !other.value().equals(field.value()));
                shared.add(new SharedField(
                        isMixed ? new FormField(field.type(), field.origin(), "", field.choices()) : field,
                        elements,
                        isMixed));
            }
        }
        return shared;
    }

    private static boolean isAlike(FormField one, FormField other) {
        return one.origin() == other.origin()
                && one.name().equals(other.name())
                && one.type().form() == other.type().form()
                && one.type().type().equals(other.type().type())
                && one.type().namespace() == other.type().namespace();
    }

    private static boolean identifies(FormField field, List<Element> elements) {
        return field.origin() == FormField.Origin.CATALOGUE
                && (field.name().equals("Id")
                        || (field.name().equals("Name")
                                && elements.stream()
                                        .anyMatch(element -> !element.isNode() || element.is(PlanNodes.METHOD))));
    }

    /** Returns the edits that give all the elements a value: one for each file. */
    public List<Edit> set(String typed) {
        return elements.stream()
                .collect(Collectors.groupingBy(element -> element.source().name(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(inFile -> set(inFile, typed))
                .toList();
    }

    private Edit set(List<Element> inFile, String typed) {
        List<Address> lastFirst = Address.ofAll(inFile.stream()
                .sorted(Comparator.comparingInt(Element::start).reversed())
                .toList());
        Edit first = field.set(lastFirst.get(0), typed);
        if (inFile.size() == 1) {
            return first;
        }
        boolean areAttributes = field.origin() == FormField.Origin.CATALOGUE
                || (field.origin() == FormField.Origin.PARAMETER
                        && inFile.stream()
                                .noneMatch(element ->
                                        element.argument(field.name()).isPresent()
                                                || ValueEdits.needsArgument(element, field.name())));
        if (areAttributes) {
            return ValueEdits.setAll(lastFirst, field.name(), field.asWritten(typed));
        }
        Address earliest = lastFirst.get(lastFirst.size() - 1);
        List<Edit> edits =
                lastFirst.stream().map(each -> field.set(each, typed)).toList();
        return Edit.of(first.label(), earliest, (document, unused) -> Edit.applyAll(document, edits, earliest));
    }
}
