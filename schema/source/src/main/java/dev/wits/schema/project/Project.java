package dev.wits.schema.project;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.check.CallGraph;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.check.DelayRules;
import dev.wits.schema.check.ElementChecker;
import dev.wits.schema.check.EventNameRules;
import dev.wits.schema.check.InstantRules;
import dev.wits.schema.check.MachineRules;
import dev.wits.schema.check.PlanRules;
import dev.wits.schema.check.ScoringRules;
import dev.wits.schema.check.StepRules;
import dev.wits.schema.check.TreeRules;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.declaration.RootElements;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A set of files, checked together. It never changes, so any thread may read it. */
public final class Project {
    private final List<Document> files;
    private final Document palette;
    private final Declarations declarations;
    private final List<CheckedNode> definitions = new ArrayList<>();
    private final Map<String, CheckedNode> bodies = new LinkedHashMap<>();
    private final List<Finding> problems;
    private final boolean usesSandbox;

    private Project(List<Document> files, Document palette, boolean paletteIsOptional) {
        this.files = List.copyOf(files);
        this.palette = palette;
        Findings findings = new Findings();
        RootElements roots = RootElements.of(files, palette, paletteIsOptional, findings);
        usesSandbox = roots.usesSandbox();
        declarations = new Declarations(roots.index(), findings);

        roots.elements().forEach(root -> definitions.addAll(ElementChecker.check(root, declarations, findings)));
        for (CheckedNode definition : definitions) {
            ScoringRules.check(definition, declarations, findings);
            if (Definitions.BEHAVIORS.contains(definition.type()) || Definitions.REUSABLE.contains(definition.type())) {
                bodies.putIfAbsent(definition.text("Name"), definition);
                TreeRules.check(definition, findings);
                PlanRules.check(definition, findings);
                if (definition.is(Definitions.MACHINE)) {
                    MachineRules.check(definition, findings);
                }
            } else {
                StepRules.check(definition, declarations, findings);
            }
        }
        bodies.remove("");
        InstantRules instantRules = new InstantRules(declarations, findings);
        CallGraph.check(bodies, findings).forEach(name -> instantRules.check(name, requireNonNull(bodies.get(name))));
        EventNameRules.check(definitions, declarations, findings);
        DelayRules.check(definitions, findings);
        problems = findings.sorted();
    }

    /** Checks files for a tool. The sandbox's palette applies unless the project declines it. */
    public static Project check(List<Document> files, Document sandboxPalette) {
        return new Project(files, sandboxPalette, true);
    }

    /** Checks files for a game, whose own palette always applies. */
    public static Project checkForGame(List<Document> files, Document gamePalette) {
        return new Project(files, gamePalette, false);
    }

    /** Reads what files declare, as {@link #check} does, but checks no behaviour. It is for what cannot wait. */
    public static Declarations declaredIn(List<Document> files, Document sandboxPalette) {
        Findings ignored = new Findings();
        return new Declarations(
                RootElements.of(files, sandboxPalette, true, ignored).index(), ignored);
    }

    public List<Document> files() {
        return files;
    }

    /** Returns the game's palette, or the sandbox's, that the files were checked against. */
    public Document palette() {
        return palette;
    }

    public Declarations declarations() {
        return declarations;
    }

    /** Returns errors and warnings, in reading order. */
    public List<Finding> problems() {
        return problems;
    }

    /** Returns false if the project's settings decline the sandbox's palette, because it is for another game. */
    public boolean usesSandbox() {
        return usesSandbox;
    }

    public boolean hasErrors() {
        return problems.stream().anyMatch(Finding::isError);
    }

    /** Returns the definitions in the project's own files, in their order. */
    public List<CheckedNode> definitions() {
        return Collections.unmodifiableList(definitions);
    }

    public List<CheckedNode> definitions(ElementType type) {
        return definitions.stream().filter(definition -> definition.is(type)).toList();
    }

    /** Returns the checked definition of one of {@link Declarations#behaviors()}. */
    public CheckedNode bodyOf(BehaviorDeclaration behavior) {
        return requireNonNull(bodies.get(behavior.name()));
    }

    /** Returns a named target or consideration. */
    public CheckedNode reusable(String name) {
        return requireNonNull(bodies.get(name));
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
