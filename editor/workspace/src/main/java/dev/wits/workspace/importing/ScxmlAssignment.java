package dev.wits.workspace.importing;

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
record ScxmlAssignment(String name, Location place, ScxmlCode value) {
    /** Reads a {@code data} or an {@code assign}. */
    static ScxmlAssignment of(Element element) {
        String attribute = element.is("data") ? "id" : "location";
        return new ScxmlAssignment(element.value(attribute), element.locationOf(attribute), ScxmlCode.valueOf(element));
    }

    /** Returns the data that a {@code send} gives its event. */
    static List<ScxmlAssignment> dataOf(Element send) {
        List<ScxmlAssignment> fields = new ArrayList<>();
        Location list = send.locationOf("namelist");
        for (String name : ScxmlGrammar.words(send.value("namelist"))) {
            fields.add(new ScxmlAssignment(name, list, ScxmlCode.at(send, list, name)));
        }
        for (Element child : ScxmlGrammar.childrenOf(send)) {
            if (child.is("param")) {
                ScxmlCode value = ScxmlCode.in(child, child.value("location").isEmpty() ? "expr" : "location");
                fields.add(new ScxmlAssignment(child.value("name"), child.locationOf("name"), value));
            } else {
                fields.addAll(contentOf(child));
            }
        }
        return fields;
    }

    private static List<ScxmlAssignment> contentOf(Element content) {
        Location place = content.location();
        Optional<JsonNode> object = ScxmlCode.jsonIn(content).filter(JsonNode::isObject);
        if (object.isPresent()) {
            return object.get().properties().stream()
                    .map(field -> new ScxmlAssignment(
                            field.getKey(), place, ScxmlCode.at(content, place, ScxmlCode.spell(field.getValue()))))
                    .toList();
        }
        ScxmlCode value = ScxmlCode.valueOf(content);
        return value.isEmpty() ? List.of() : List.of(new ScxmlAssignment("", place, value));
    }
}
