package dev.wits.workspace.testcapture;

import dev.wits.program.catalogue.TestSteps;
import dev.wits.protocol.message.TickRecord.Change;
import dev.wits.workspace.edit.ElementTemplate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes the steps that change a test's entities, memories, variables and inbox, leaving out what is so already. */
final class SetupSteps {
    private static final Set<String> DEFAULTS = Set.of("0", "", "false");

    private final TapeValues spelling;
    private final Map<String, Map<String, String>> entities = new HashMap<>(Map.of("self", new TreeMap<>()));
    private final Set<String> memories = new HashSet<>();

    SetupSteps(TapeValues spelling) {
        this.spelling = spelling;
    }

    /** Returns the steps for those of some changes that are of the given kinds, a kind at a time. */
    List<ElementTemplate> steps(List<Change> changes, Change.Kind... kinds) {
        List<ElementTemplate> steps = new ArrayList<>();
        for (Change.Kind kind : kinds) {
            List<Change> alike =
                    changes.stream().filter(change -> change.kind() == kind).toList();
            (kind == Change.Kind.ENTITY ? merged(alike) : alike)
                    .forEach(change -> step(change).ifPresent(steps::add));
        }
        return steps;
    }

    private static List<Change> merged(List<Change> changes) {
        Map<String, Map<String, String>> byName = new LinkedHashMap<>();
        changes.forEach(change -> byName.computeIfAbsent(change.name(), unused -> new LinkedHashMap<>())
                .putAll(change.values()));
        return byName.entrySet().stream()
                .map(entity -> new Change(Change.Kind.ENTITY, entity.getKey(), entity.getValue()))
                .toList();
    }

    private Optional<ElementTemplate> step(Change change) {
        return switch (change.kind()) {
            case REMOVED ->
                Optional.ofNullable(entities.remove(change.name()))
                        .map(unused -> ElementTemplate.of(TestSteps.REMOVE).with("Entity", change.name()));
            case ENTITY -> entity(change);
            case MEMORY -> memory(change);
            case VARIABLE -> Optional.of(set(change.name(), change.value()));
            case EVENT -> Optional.of(send(change));
        };
    }

    ElementTemplate set(String variable, String value) {
        return ElementTemplate.of(TestSteps.SET).with("Variable", variable).with("Value", spelling.expression(value));
    }

    private Optional<ElementTemplate> entity(Change change) {
        boolean isNew = !entities.containsKey(change.name());
        Map<String, String> known = entities.computeIfAbsent(change.name(), unused -> new TreeMap<>());
        Map<String, String> own = new LinkedHashMap<>(Map.of("Name", change.name()));
        Map<String, String> properties = new LinkedHashMap<>();
        change.values().forEach((what, written) -> {
            String value = spelling.fixed(written);
            String before = known.put(what, value);
            boolean isDefault = written.startsWith("'") ? value.isEmpty() : DEFAULTS.contains(value);
            if (before == null ? isDefault : before.equals(value)) {
                return;
            }
            if (what.startsWith("#")) {
                own.put("Tags", tagsIn(known));
            } else if (what.startsWith(".")) {
                properties.put(what.substring(1), value);
            } else {
                own.put(what, value);
            }
        });
        return isNew || own.size() + properties.size() > 1
                ? Optional.of(TapeValues.element(TestSteps.ENTITY, own, properties))
                : Optional.empty();
    }

    private static String tagsIn(Map<String, String> known) {
        return known.entrySet().stream()
                .filter(fact -> fact.getKey().startsWith("#") && fact.getValue().equals("true"))
                .map(fact -> fact.getKey().substring(1))
                .collect(Collectors.joining(", "));
    }

    private Optional<ElementTemplate> memory(Change change) {
        if (change.value().equals("0") && !memories.contains(change.name())) {
            return Optional.empty();
        }
        memories.add(change.name());
        return Optional.of(ElementTemplate.of(TestSteps.REMEMBER)
                .with("Memory", change.name())
                .with("Is", change.value()));
    }

    private ElementTemplate send(Change event) {
        Map<String, String> data = TapeValues.each(event.values(), spelling::attribute);
        Map<String, String> own = new LinkedHashMap<>(Map.of("Event", event.name()));
        Optional.ofNullable(data.remove("sender")).ifPresent(sender -> own.put("Sender", sender));
        if (data.remove(Change.AFTER) != null) {
            // Rounding could move it past another event.
            own.put("After", event.values().get(Change.AFTER) + "s");
        }
        return TapeValues.element(TestSteps.SEND, own, data);
    }
}
