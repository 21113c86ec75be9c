package dev.wits.level.tiled;

import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What could not be read exactly in a map. Each message is kept once, at the first place that gave it. */
final class MapWarnings {
    private final Map<String, Finding> byMessage = new LinkedHashMap<>();

    void add(Location at, String message) {
        byMessage.computeIfAbsent(message, at::warning);
    }

    List<Finding> all() {
        return List.copyOf(byMessage.values());
    }
}
