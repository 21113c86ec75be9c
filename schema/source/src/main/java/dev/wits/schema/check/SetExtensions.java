package dev.wits.schema.check;

import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Archetypes;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Works out what each archetype's {@code Extend}s make of the definitions that its agents can come to run. */
public final class SetExtensions {
    private final SetExpander expander;
    private final Findings findings;
    private final Archetypes archetypes;
    private final List<CheckedNode> definitions;
    private final Map<String, CheckedNode> bodies;

    /** Each {@code Extend} that names two sets of one kind. */
    private final Map<Element, CheckedNode> sound = new LinkedHashMap<>();

    /** Those that have an effect on some agent. */
    private final Set<Element> effective = new HashSet<>();

    /** Archetypes that have the same one share what comes of it. */
    private record Recipe(String behavior, String variant, List<Element> extensions) {}

    /** Takes the definitions as written, and by name as they are for an agent of no archetype. */
    public SetExtensions(SetExpander expander, List<CheckedNode> definitions, Map<String, CheckedNode> bodies) {
        this.expander = expander;
        this.findings = expander.findings;
        this.archetypes = expander.declarations.archetypes();
        this.definitions = definitions;
        this.bodies = bodies;
    }

    /**
     * Returns what differs for whom.
     *
     * @param checkTogether checks all the definitions that one archetype's agents can run, as they are for those
     */
    public List<ExtendedBodies> check(Consumer<Map<String, CheckedNode>> checkTogether) {
        for (CheckedNode definition : definitions) {
            if (definition.is(Definitions.ARCHETYPE)) {
                definition.forEach(this::checkExtend);
            } else if (definition.is(Definitions.TEST) && definition.values().containsKey("SetsOf")) {
                checkTest(definition);
            }
        }
        if (sound.isEmpty()) {
            return List.of();
        }
        List<String> jobs = expander.declarations.jobs().all().stream()
                .map(job -> job.behavior().name())
                .toList();
        List<ExtendedBodies> all = new ArrayList<>();
        recipes().forEach((recipe, users) -> {
            List<CheckedNode> changed = new ArrayList<>();
            Map<String, CheckedNode> reached = reach(recipe, jobs, changed);
            if (!changed.isEmpty()) {
                changed.forEach(body -> PlanRules.check(body, findings));
                checkTogether.accept(reached);
                all.add(new ExtendedBodies(List.copyOf(users), recipe.variant(), List.copyOf(changed)));
            }
        });
        sound.values().stream()
                .filter(extend -> !effective.contains(extend.element()) && expander.hasRoom())
                .forEach(extend -> findings.add(extend.warning(
                        "Set",
                        "nothing that this archetype runs includes " + Spelling.quote(extend.text("Set"))
                                + ", so this has no effect; include it, or extend another set")));
        return List.copyOf(all);
    }

    private void checkExtend(CheckedNode node) {
        CheckedNode set = node.is(SetParts.EXTEND) ? expander.sets.get(node.text("Set")) : null;
        CheckedNode with = node.is(SetParts.EXTEND) ? expander.sets.get(node.text("With")) : null;
        if (set == null || with == null) {
            return;
        }
        if (with.is(set.type())) {
            sound.put(node.element(), node);
        } else {
            findings.add(node.error(
                    "With",
                    Spelling.quote(node.text("With")) + " is " + Expansion.describe(with.type()) + ", but "
                            + Spelling.quote(node.text("Set")) + " is " + Expansion.describe(set.type())
                            + "; name two of one kind"));
        }
    }

    private void checkTest(CheckedNode test) {
        String name = test.text("SetsOf");
        List<Element> lineage = archetypes.lineage(name);
        String runs = archetypes.behaviorOf(lineage.get(lineage.size() - 1));
        if (test.isWritten("Archetype")) {
            findings.add(test.error("SetsOf", "an archetype has its sets already; keep Archetype or SetsOf"));
        } else if (test.values().containsKey("Behavior") && !runs.equals(test.text("Behavior"))) {
            findings.add(test.error(
                    "SetsOf", name + " runs " + runs + "; test that behaviour, or name an archetype of this one"));
        }
    }

    /** Returns the names of the archetypes that have each. */
    private Map<Recipe, List<String>> recipes() {
        Map<Recipe, List<String>> recipes = new LinkedHashMap<>();
        for (String name : archetypes.names()) {
            List<Element> lineage = archetypes.lineage(name);
            List<Element> always = extensionsIn(lineage.stream());
            Map<String, List<Element>> byVariant = new LinkedHashMap<>(Map.of("", always));
            lineage.stream()
                    .flatMap(archetype -> archetype.children(Definitions.VARIANT).stream())
                    .forEach(variant -> extensionsIn(Stream.of(variant))
                            .forEach(extend -> byVariant
                                    .computeIfAbsent(variant.value("Name"), unused -> new ArrayList<>(always))
                                    .add(extend)));
            String behavior = archetypes.behaviorOf(lineage.get(lineage.size() - 1));
            byVariant.forEach((variant, extensions) -> {
                if (!extensions.isEmpty()) {
                    recipes.computeIfAbsent(new Recipe(behavior, variant, extensions), unused -> new ArrayList<>())
                            .add(name);
                }
            });
        }
        return recipes;
    }

    private List<Element> extensionsIn(Stream<Element> owners) {
        List<Element> found = new ArrayList<>();
        owners.forEach(
                owner -> owner.children().stream().filter(sound::containsKey).forEach(found::add));
        return found;
    }

    /** Returns all that a behaviour runs or refers to under some extensions, and notes those that the extensions change. */
    private Map<String, CheckedNode> reach(Recipe recipe, List<String> jobs, List<CheckedNode> changed) {
        List<CheckedNode> extensions =
                recipe.extensions().stream().map(sound::get).toList();
        Map<String, CheckedNode> reached = new LinkedHashMap<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(recipe.behavior()));
        while (!waiting.isEmpty() && expander.hasRoom()) {
            String name = waiting.remove();
            CheckedNode plain = bodies.get(name);
            if (plain == null || reached.containsKey(name)) {
                continue;
            }
            Expansion extended = expander.extend(name, extensions);
            if (extended != null) {
                changed.add(extended.result());
                extensions.stream()
                        .filter(extend -> extended.includes(extend.text("Set")))
                        .forEach(extend -> effective.add(extend.element()));
            }
            CheckedNode body = extended == null ? plain : extended.result();
            reached.put(name, body);
            body.forEach(node -> addUsedBy(node, jobs, waiting));
        }
        return reached;
    }

    private static void addUsedBy(CheckedNode node, List<String> jobs, Deque<String> used) {
        Expr runs = node.is(TreeNodes.RUN) ? node.values().get("Behavior") : null;
        if (runs != null) {
            used.addAll(runs instanceof Expr.Constant ? List.of(TypedNode.textOf(runs)) : jobs);
        } else if (!node.type().isTreeNode()) {
            Stream.of("TargetName", "ConsiderationName")
                    .flatMap(attribute -> Stream.ofNullable(node.arguments().get(attribute)))
                    .forEach(name -> used.add(TypedNode.textOf(name)));
        }
    }
}
