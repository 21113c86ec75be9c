package dev.wits.importers.scxml;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A value that a chart gives to a variable, or to a field of an event.
 *
 * @param name "" for an event's whole data
 * @param place where the name was written
 */
record DataAssignment(String name, Location place, EcmaSource value) {
    /** Reads a {@code data} or an {@code assign}. */
    static DataAssignment of(Element element) {
        String attribute = element.is("data") ? "id" : "location";
        return new DataAssignment(element.value(attribute), element.locationOf(attribute), EcmaSource.valueOf(element));
    }

    /** Returns the data that a {@code send} gives its event. */
    static List<DataAssignment> dataOf(Element send) {
        List<DataAssignment> fields = new ArrayList<>();
        Location list = send.locationOf("namelist");
        for (String name : SupportedElements.words(send.value("namelist"))) {
            fields.add(new DataAssignment(name, list, EcmaSource.at(send, list, name)));
        }
        for (Element child : SupportedElements.childrenOf(send)) {
            if (child.is("param")) {
                EcmaSource value = EcmaSource.in(child, child.value("location").isEmpty() ? "expr" : "location");
                fields.add(new DataAssignment(child.value("name"), child.locationOf("name"), value));
            } else {
                fields.addAll(contentOf(child));
            }
        }
        return fields;
    }

    private static List<DataAssignment> contentOf(Element content) {
        Location place = content.location();
        Optional<JsonNode> object = EcmaSource.jsonIn(content).filter(JsonNode::isObject);
        if (object.isPresent()) {
            return object.get().properties().stream()
                    .map(field -> new DataAssignment(
                            field.getKey(), place, EcmaSource.at(content, place, EcmaSource.spell(field.getValue()))))
                    .toList();
        }
        EcmaSource value = EcmaSource.valueOf(content);
        return value.isEmpty() ? List.of() : List.of(new DataAssignment("", place, value));
    }
}
