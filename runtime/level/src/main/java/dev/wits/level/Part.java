package dev.wits.level;

import dev.wits.schema.text.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A piece of a Tiled file, in the words of TMX whichever format it came in. All names are in lower case.
 *
 * @param content the tiles of a {@code data} part, as they are written
 */
record Part(
        String kind,
        Location location,
        Map<String, Field> attributes,
        Map<String, Field> properties,
        List<Part> children,
        Field content) {
    boolean is(String wanted) {
        return kind.equals(wanted);
    }

    Optional<Part> child(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).findFirst();
    }

    List<Part> children(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).toList();
    }

    Field attribute(String name, String byDefault) {
        return attributes.getOrDefault(name, new Field(name, byDefault, location));
    }

    Field property(String name, String byDefault) {
        return properties.getOrDefault(name, new Field(name, byDefault, location));
    }

    Field required(String name) throws BadLevel {
        Field field = attributes.get(name);
        if (field == null) {
            throw fault("this " + kind + " has no " + name + "; save it again from Tiled");
        }
        return field;
    }

    String text(String name) {
        return attribute(name, "").text();
    }

    /** Returns its class, which Tiled writes as its type in every version but 1.9. */
    String className() {
        return text("class").isEmpty() ? text("type") : text("class");
    }

    /** Returns it with whatever it leaves out taken from a template or a tile. */
    Part over(Part base) {
        Map<String, Field> allAttributes = new HashMap<>(base.attributes);
        attributes.forEach((name, field) -> {
            if (!field.text().isEmpty()) {
                allAttributes.put(name, field);
            }
        });
        Map<String, Field> allProperties = new HashMap<>(base.properties);
        allProperties.putAll(properties);
        return new Part(
                kind, location, allAttributes, allProperties, children.isEmpty() ? base.children : children, content);
    }

    BadLevel fault(String message) {
        return new BadLevel(location, message);
    }
}
