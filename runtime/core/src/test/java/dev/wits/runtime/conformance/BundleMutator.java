package dev.wits.runtime.conformance;

import dev.wits.program.bundle.BundleFeatures;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Damages the structure of a bundle, and leaves it JSON. */
final class BundleMutator {
    private static final List<Object> ODD_VALUES = List.of(
            true,
            "",
            "null",
            "Int[][]",
            "null[]",
            "word",
            "range",
            -1.0,
            0.0,
            0.5,
            1e9,
            2147483648.0,
            1e300,
            new Json.Raw("1e999"),
            new Json.Raw("9".repeat(2000)),
            new Json.Raw("null"),
            new Json.Raw("[".repeat(5000) + "]".repeat(5000)),
            List.of(),
            Map.of());
    private static final List<String> FEATURES = List.copyOf(BundleFeatures.all());

    private final Random random;
    private final Map<String, Object> bundle;
    private final List<Place> places = new ArrayList<>();
    private boolean isNested;

    /** A member of an object, or an item of a list. Places with the same role hold the same sort of thing. */
    private record Place(Object owner, Object key, String role) {
        Object get() {
            return owner instanceof Map<?, ?> members
                    ? members.get(key)
                    : Json.list(owner).get((Integer) key);
        }

        void set(Object value) {
            if (key instanceof Integer index) {
                Json.list(owner).set(index, value);
            } else {
                Json.object(owner).put((String) key, value);
            }
        }

        void remove() {
            if (key instanceof Integer index) {
                Json.list(owner).remove((int) index);
            } else {
                Json.object(owner).remove(key);
            }
        }
    }

    private BundleMutator(byte[] bytes, Random random) {
        this.random = random;
        this.bundle = Json.object(Json.read(bytes));
    }

    static byte[] mutate(byte[] bytes, Random random) {
        BundleMutator mutator = new BundleMutator(bytes, random);
        boolean coversUp = random.nextBoolean();
        do {
            mutator.places.clear();
            mutator.gather(mutator.bundle, "", coversUp);
            mutator.damage(mutator.any(mutator.places));
        } while (random.nextInt(4) == 0);
        if (coversUp) {
            mutator.renumber();
        }
        return Json.write(mutator.bundle);
    }

    private void gather(Object json, String role, boolean skipsBookkeeping) {
        if (json instanceof Map<?, ?> members) {
            members.forEach((name, value) -> {
                if (!skipsBookkeeping || !List.of("sourceMap", "features", "id").contains(name)) {
                    places.add(new Place(json, name, (String) name));
                    gather(value, (String) name, skipsBookkeeping);
                }
            });
        } else if (json instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                Object item = items.get(i);
                String itemRole = item instanceof Map ? role + "[]" : item instanceof List ? "list" : "item " + i;
                places.add(new Place(json, i, itemRole));
                gather(item, role, skipsBookkeeping);
            }
        }
    }

    private void damage(Place place) {
        Object value = place.get();
        Place alike = any(
                places.stream().filter(other -> other.role.equals(place.role)).toList());
        switch (random.nextInt(12)) {
            case 0, 1 -> place.remove();
            case 2 -> place.set(copy(any(ODD_VALUES)));
            case 3 -> place.set(copy(any(places).get()));
            case 4 -> {
                place.set(copy(alike.get()));
                alike.set(copy(value));
            }
            case 5 -> addBeside(place, copy(alike.get()));
            case 6 -> place.set(value instanceof Double ? (Object) (double) random.nextInt(12) : any(FEATURES));
            case 7 -> place.set(nested(value));
            case 8 -> {
                List<Place> names = places.stream()
                        .filter(other -> other.role.equals("Name"))
                        .toList();
                place.set(names.isEmpty() ? "" : copy(any(names).get()));
            }
            default -> place.set(copy(alike.get()));
        }
    }

    private void addBeside(Place place, Object value) {
        if (place.key instanceof Integer index) {
            Json.list(place.owner).add(index, value);
        } else {
            Place other = any(places);
            Json.object(place.owner).put(other.key.toString(), copy(other.get()));
        }
    }

    /** Wraps a node in nodes, an expression in expressions, and anything else in lists. */
    private Object nested(Object value) {
        Object nest = value;
        for (int depth = isNested ? 1 : any(List.of(1, 3, 200)); depth > 0; depth--) {
            if (value instanceof Map) {
                nest = new TreeMap<>(Map.of("id", 0.0, "kind", "Invert", "key", "k", "children", List.of(nest)));
            } else if (value instanceof List<?> items && items.size() > 1 && items.get(1) instanceof String type) {
                nest = List.of("choose", type, List.of("constant", "Bool", true), nest, value);
            } else {
                nest = List.of(nest == null ? "" : nest);
            }
        }
        isNested = true;
        return copy(nest);
    }

    /** Makes the ids and the source map agree with the nodes again, so that the damage gets past those checks. */
    private void renumber() {
        List<Object> origins = new ArrayList<>();
        List.of("behaviors", "reusable", "archetypes", "scenarios").forEach(name -> number(bundle.get(name), origins));
        bundle.put("sourceMap", Map.of("nodes", origins, "files", List.of("case.wits.xml"), "sources", List.of()));
    }

    private static void number(Object json, List<Object> origins) {
        if (json instanceof List<?> items) {
            items.forEach(item -> number(item, origins));
        } else if (json instanceof Map<?, ?> members) {
            if (members.containsKey("kind")) {
                Json.object(members).put("id", (double) origins.size());
                origins.add(List.of(0.0, 1.0, 1.0, "node", 1.0));
            }
            List.of("definition", "parts", "children").forEach(name -> number(members.get(name), origins));
        }
    }

    private static Object copy(Object json) {
        if (json instanceof Map<?, ?> members) {
            Map<String, Object> copy = new LinkedHashMap<>();
            members.forEach((name, value) -> copy.put((String) name, copy(value)));
            return copy;
        }
        if (json instanceof List<?> items) {
            List<Object> copy = new ArrayList<>();
            items.forEach(item -> copy.add(copy(item)));
            return copy;
        }
        return json;
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
