package dev.wits.level;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The class and the properties of a layer, tile or object. As in Tiled, a property comes from the thing itself, else
 * from its template, else from the tile that it shows, else from its class.
 *
 * @param defaults the members of its class
 */
record Traits(Part part, @Nullable Part tile, String className, Map<String, Field> defaults) {
    Optional<Field> property(String name) {
        return part.property(name)
                .or(() -> tile == null ? Optional.empty() : tile.property(name))
                .or(() -> Optional.ofNullable(defaults.get(name)));
    }

    boolean flag(String name, boolean byDefault) throws BadLevel {
        Optional<Field> field = property(name);
        return field.isPresent() ? field.get().flag() : byDefault;
    }
}
