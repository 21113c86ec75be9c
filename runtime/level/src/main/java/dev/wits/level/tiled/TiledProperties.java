package dev.wits.level.tiled;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.file.TiledValue;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The class and the properties of a layer, tile or object. As in Tiled, a property comes from the thing itself, else
 * from its template, else from the tile that it shows, else from its class.
 *
 * @param defaults the members of its class
 */
record TiledProperties(
        TiledElement part, @Nullable TiledElement tile, String className, Map<String, TiledValue> defaults) {
    Optional<TiledValue> property(String name) {
        return part.property(name)
                .or(() -> tile == null ? Optional.empty() : tile.property(name))
                .or(() -> Optional.ofNullable(defaults.get(name)));
    }

    boolean flag(String name, boolean byDefault) throws LevelException {
        Optional<TiledValue> field = property(name);
        return field.isPresent() ? field.get().flag() : byDefault;
    }
}
