package dev.wits.importers.gdx;

import dev.wits.importers.translation.SourceRef;
import dev.wits.program.value.ValueType;
import dev.wits.schema.text.Location;
import java.util.List;
import java.util.Map;

/**
 * A task or a statement of gdx-ai's text format.
 *
 * @param name with a $ in front, for a reference to a subtree
 */
record ParsedTask(
        String name,
        Location location,
        Map<String, Value> attributes,
        List<ParsedTask> guards,
        List<ParsedTask> children) {
    /** An attribute's value. Its type is NULL for {@code null}. */
    record Value(String text, ValueType type) {}

    SourceRef origin() {
        return new SourceRef(location, name);
    }

    String text(String attribute) {
        Value value = attributes.get(attribute);
        return value == null ? "" : value.text();
    }
}
