package dev.wits.level;

import dev.wits.schema.text.Location;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a Tiled file, in the words of TMX whichever format it came in. All names are in lower case.
 *
 * @param content the tiles of a {@code data} or {@code chunk} part, as they are written
 * @param template gives the attributes, properties and shape that an object leaves out
 */
record Part(
        String kind,
        Location location,
        Map<String, Field> attributes,
        Map<String, Field> properties,
        List<Part> children,
        Field content,
        @Nullable Part template) {
    /** No pixel lies further out than this. */
    static final double FURTHEST = 10_000_000;

    boolean is(String wanted) {
        return kind.equals(wanted);
    }

    Optional<Part> child(String wanted) {
        if (template != null && children.isEmpty()) {
            return template.child(wanted);
        }
        return children.stream().filter(child -> child.is(wanted)).findFirst();
    }

    List<Part> children(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).toList();
    }

    Field attribute(String name, String byDefault) {
        Field own = attributes.get(name);
        if (template != null && (own == null || own.text().isEmpty())) {
            return template.attribute(name, byDefault);
        }
        return own != null ? own : new Field(name, byDefault, location);
    }

    Optional<Field> property(String name) {
        Field own = properties.get(name);
        return own == null && template != null ? template.property(name) : Optional.ofNullable(own);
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

    /** Returns an attribute that is a distance or an angle, or 0 if it is left out. */
    double number(String name) throws BadLevel {
        return attribute(name, "0").number(-FURTHEST, FURTHEST);
    }

    /** Returns its class, which Tiled writes as its type in every version but 1.9. */
    String className() {
        for (String spelling : List.of("class", "type")) {
            Field own = attributes.get(spelling);
            if (own != null && !own.text().isEmpty()) {
                return own.text();
            }
        }
        return template == null ? "" : template.className();
    }

    Part withTemplate(Part base) {
        return new Part(kind, location, attributes, properties, children, content, base);
    }

    BadLevel fault(String message) {
        return new BadLevel(location, message);
    }
}
