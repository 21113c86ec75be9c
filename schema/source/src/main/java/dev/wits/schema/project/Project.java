package dev.wits.schema.project;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.check.CallGraph;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.check.DelayRules;
import dev.wits.schema.check.EndingRules;
import dev.wits.schema.check.EventNameRules;
import dev.wits.schema.check.ExtendedBodies;
import dev.wits.schema.check.ForEachRules;
import dev.wits.schema.check.InstantRules;
import dev.wits.schema.check.JobRules;
import dev.wits.schema.check.MachineRules;
import dev.wits.schema.check.PlanRules;
import dev.wits.schema.check.ScoringRules;
import dev.wits.schema.check.SensorRules;
import dev.wits.schema.check.SetExpander;
import dev.wits.schema.check.SetExtensions;
import dev.wits.schema.check.StepRules;
import dev.wits.schema.check.TreeRules;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.declaration.Jobs;
import dev.wits.schema.declaration.RootElements;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A set of files, checked together. It never changes, so any thread may read it.
 *
 * @param palette the game's palette, or the sandbox's, that the files were checked against
 * @param definitions those in the project's own files, in their order
 * @param bodies the behaviours, sets, named targets and named considerations among them, by name, each with the members
 *     of sets in the place of its {@code Include}s
 * @param extensions the bodies that differ for archetypes which extend sets
 * @param problems errors and warnings, in reading order
 * @param usesSandbox false if the project's settings decline the sandbox's palette, because it is for another game
 */
public record Project(
        Declarations declarations,
        List<Document> files,
        Document palette,
        List<CheckedNode> definitions,
        Map<String, CheckedNode> bodies,
        List<ExtendedBodies> extensions,
        List<Finding> problems,
        boolean usesSandbox) {
    private static Project of(List<Document> files, Document palette, boolean paletteIsOptional) {
        Findings findings = new Findings();
        RootElements roots = RootElements.of(files, palette, paletteIsOptional, findings);
        Declarations declarations = new Declarations(roots.index(), findings);
        List<CheckedNode> definitions = JobRules.checkFiles(roots.elements(), declarations, findings);
        SetExpander sets = new SetExpander(definitions, declarations, findings);
        Map<String, CheckedNode> bodies = new LinkedHashMap<>();
        for (CheckedNode definition : definitions) {
            ScoringRules.check(definition, declarations, findings);
            if (Definitions.BEHAVIORS.contains(definition.type()) || Definitions.SHARED.contains(definition.type())) {
                CheckedNode body = sets.expand(definition);
                bodies.putIfAbsent(definition.text("Name"), body);
                TreeRules.check(definition, findings);

                PlanRules.check(body, findings);
                if (definition.is(Definitions.MACHINE)) {
                    MachineRules.check(definition, findings);
                }
            } else {
                StepRules.check(definition, declarations, findings);
            }
        }
        bodies.remove("");
        for (CheckedNode definition : definitions) {
            ForEachRules.check(definition, bodies, findings);
        }
        checkTogether(bodies, declarations, findings);
        List<ExtendedBodies> extensions = new SetExtensions(sets, definitions, bodies)
                .check(extended -> checkTogether(extended, declarations, findings));
        EventNameRules.check(definitions, declarations, findings);
        DelayRules.check(definitions, findings);

        return new Project(
                declarations,
                List.copyOf(files),
                palette,
                definitions,
                Map.copyOf(bodies),
                extensions,
                findings.sorted(),
                roots.usesSandbox());
    }

    /** Checks what follows from how definitions run each other. */
    private static void checkTogether(Map<String, CheckedNode> bodies, Declarations declarations, Findings findings) {
        InstantRules instantRules = new InstantRules(declarations, findings);
        EndingRules endingRules = new EndingRules(declarations, instantRules, findings);
        for (String name : CallGraph.check(bodies, findings)) {
            CheckedNode body = requireNonNull(bodies.get(name));
            instantRules.check(name, body);
            endingRules.check(name, body);
            SensorRules.check(body, declarations, findings);
        }
    }

    /** Checks files for a tool. The sandbox's palette applies unless the project declines it. */
    public static Project check(List<Document> files, Document sandboxPalette) {
        return of(files, sandboxPalette, true);
    }

    /** Checks files for a game, whose own palette always applies. */
    public static Project checkForGame(List<Document> files, Document gamePalette) {
        return of(files, gamePalette, false);
    }

    /** Reads what files declare, as {@link #check} does, but checks no more than that takes. It is for what cannot wait. */
    public static Declarations declaredIn(List<Document> files, Document sandboxPalette) {
        Findings ignored = new Findings();
        RootElements roots = RootElements.of(files, sandboxPalette, true, ignored);
        Declarations declarations = new Declarations(roots.index(), ignored);
        // The parameters of such a Run follow from the values in all the files.
        if (roots.elements().stream().flatMap(Element::descendants).anyMatch(Jobs::areRunBy)) {
            JobRules.checkFiles(roots.elements(), declarations, ignored);
        }
        return declarations;
    }

    public boolean hasErrors() {
        return problems.stream().anyMatch(Finding::isError);
    }

    public List<CheckedNode> definitions(ElementType type) {
        return definitions.stream().filter(definition -> definition.is(type)).toList();
    }

    /** Returns the checked definition of one of {@link Declarations#behaviors()}. */
    public CheckedNode bodyOf(BehaviorDeclaration behavior) {
        return requireNonNull(bodies.get(behavior.name()));
    }

    /** Returns the scenario that the project starts with: the one its settings name, or else the first. */
    public Optional<CheckedNode> scenario() {
        String named = definitions(Definitions.PROJECT).stream()
                .map(settings -> settings.text("Scenario"))
                .findFirst()
                .orElse("");
        return definitions(Definitions.SCENARIO).stream()
                .filter(scenario -> named.isEmpty() || scenario.text("Name").equals(named))
                .findFirst();
    }
}
