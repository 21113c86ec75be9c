package dev.wits.level.tiled.file;

import dev.wits.level.model.LevelException;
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
public record TiledElement(
        String kind,
        Location location,
        Map<String, TiledValue> attributes,
        Map<String, TiledValue> properties,
        List<TiledElement> children,
        TiledValue content,
        @Nullable TiledElement template) {
    /** No pixel lies further out than this. */
    public static final double FURTHEST = 10_000_000;

    public boolean is(String wanted) {
        return kind.equals(wanted);
    }

    public Optional<TiledElement> child(String wanted) {
        if (template != null && children.isEmpty()) {
            return template.child(wanted);
        }
        return children.stream().filter(child -> child.is(wanted)).findFirst();
    }

    public List<TiledElement> children(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).toList();
    }

    public TiledValue attribute(String name, String byDefault) {
        TiledValue own = attributes.get(name);
        if (template != null && (own == null || own.text().isEmpty())) {
            return template.attribute(name, byDefault);
        }
        return own != null ? own : new TiledValue(name, byDefault, location);
    }

    public Optional<TiledValue> property(String name) {
        TiledValue own = properties.get(name);
        return own == null && template != null ? template.property(name) : Optional.ofNullable(own);
    }

    public TiledValue required(String name) throws LevelException {
        TiledValue field = attributes.get(name);
        if (field == null) {
            throw fault("this " + kind + " has no " + name + "; save it again from Tiled");
        }
        return field;
    }

    public String text(String name) {
        return attribute(name, "").text();
    }

    /** Returns an attribute that is a distance or an angle, or 0 if it is left out. */
    public double number(String name) throws LevelException {
        return attribute(name, "0").number(-FURTHEST, FURTHEST);
    }

    /** Returns its class, which Tiled writes as its type in every version but 1.9. */
    public String className() {
        for (String spelling : List.of("class", "type")) {
            TiledValue own = attributes.get(spelling);
            if (own != null && !own.text().isEmpty()) {
                return own.text();
            }
        }
        return template == null ? "" : template.className();
    }

    public TiledElement withTemplate(TiledElement base) {
        return new TiledElement(kind, location, attributes, properties, children, content, base);
    }

    public LevelException fault(String message) {
        return new LevelException(location, message);
    }
}
