package dev.wits.runtime.engine.save;

import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.state.GameObject;
import dev.wits.runtime.engine.state.ObjectClass;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The game's own objects in one save. It holds their names, and restoring lists each that the game cannot find again. */
public final class SavedObjects {
    private static final String SHARED_NAMES = "sharedObjectNames";

    private final LiveSimulation simulation;
    private final Map<Name, GameObject> named = new HashMap<>();
    private final Set<Name> shared = new LinkedHashSet<>();

    /** An object as a save knows it. */
    record Name(String type, String name) {
        @Override
        public String toString() {
            return "the " + type + " " + Spelling.quote(name);
        }
    }

    public SavedObjects(LiveSimulation simulation) {
        this.simulation = simulation;
    }

    /** Writes a save. Objects that differ but have one name would come back as one, so it says which names those are. */
    public byte[] write(Map<String, ?> contents) {
        byte[] bytes = SaveFormat.write(contents, this::nameOf);
        if (shared.isEmpty()) {
            return bytes;
        }
        Map<String, Object> all = new LinkedHashMap<>(contents);
        all.put(
                SHARED_NAMES,
                shared.stream().map(name -> List.of(name.type(), name.name())).toList());
        return SaveFormat.write(all, this::nameOf);
    }

    private Name nameOf(GameObject object) {
        Name name = new Name(object.type().name(), object.nameIn(simulation));
        if (!named.computeIfAbsent(name, unused -> object).equals(object)) {
            shared.add(name);
        }
        return name;
    }

    /** Returns a tree that was read, with each name replaced by the game's object, or by null. It asks once for each. */
    public Map<?, ?> find(Map<?, ?> tree, List<RestoreLoss> lost) {
        List<?> sharedNames = tree.get(SHARED_NAMES) instanceof List<?> list ? list : List.of();
        Map<Name, Optional<GameObject>> found = new HashMap<>();
        return SaveFormat.replace(
                tree,
                Name.class,
                name -> found.computeIfAbsent(name, unused -> {
                            boolean isShared = sharedNames.contains(List.of(name.type(), name.name()));
                            GameObject object = isShared ? null : find(name);
                            if (object == null) {
                                String why = isShared ? "different objects had this name" : "the game did not find it";
                                lost.add(new RestoreLoss(name.toString(), why + ", so whatever held it is null"));
                            }
                            return Optional.ofNullable(object);
                        })
                        .orElse(null));
    }

    private @Nullable GameObject find(Name name) {
        ObjectClass<?> kind = simulation.programs().objectClass(name.type());
        return kind == null ? null : GameObject.of(ValueType.objectOf(name.type()), kind.find(simulation, name.name()));
    }

    /** Returns a tree that was read, with null for each object, for a rehearsal that must not call the game. */
    static Map<?, ?> without(Map<?, ?> tree) {
        return SaveFormat.replace(tree, Name.class, name -> null);
    }
}
