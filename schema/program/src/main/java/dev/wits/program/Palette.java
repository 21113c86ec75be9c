package dev.wits.program;

import dev.wits.program.catalogue.Namespace;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Types, events, kinds of fact and entity properties: those that a program needs, or those that a game provides. */
public final class Palette {
    private final Map<Namespace, Map<String, DeclaredType>> types = new EnumMap<>(Namespace.class);
    private final Map<String, ValueType> properties;

    /** Of two types with one name, the later counts. */
    public Palette(Collection<DeclaredType> declared, Map<String, ValueType> properties) {
        for (DeclaredType type : declared) {
            types.computeIfAbsent(type.namespace(), unused -> new LinkedHashMap<>())
                    .put(keyOf(type.namespace(), type.name()), type);
        }
        this.properties = Collections.unmodifiableMap(new LinkedHashMap<>(properties));
    }

    private static String keyOf(Namespace namespace, String name) {
        return namespace == Namespace.EVENT || namespace == Namespace.FACT ? name : name.toLowerCase(Locale.ROOT);
    }

    /** Finds an event or a kind of fact by its exact name, and any other type in any letter case. */
    public Optional<DeclaredType> type(Namespace namespace, String name) {
        return Optional.ofNullable(types.getOrDefault(namespace, Map.of()).get(keyOf(namespace, name)));
    }

    /** Returns the type that a node names: an action's, a {@code Send}'s event, and so on. */
    public Optional<DeclaredType> typeNamedBy(CompiledNode node) {
        return node.type()
                .typeAttribute()
                .filter(unused -> node.variant().isEmpty())
                .flatMap(attribute -> type(attribute.namespace(), node.text(attribute.name())));
    }

    public List<DeclaredType> types(Namespace namespace) {
        return List.copyOf(types.getOrDefault(namespace, Map.of()).values());
    }

    public List<DeclaredType> types() {
        return types.values().stream().flatMap(each -> each.values().stream()).toList();
    }

    /** Returns a game's types as a project with some unit has them. */
    public Palette scaledTo(Space space) {
        return space.unitsPerMetre() == 1
                ? this
                : new Palette(types().stream().map(type -> type.scaledTo(space)).toList(), properties);
    }

    public Map<String, ValueType> properties() {
        return properties;
    }
}
