package dev.wits.testkit.preview;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.LoadException;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A utility selector's first decision, in which nothing is running or cooling down.
 *
 * @param standings the likeliest first, and then by rank and score
 * @param readingsByOption the same for each option, since one consideration of a set may be read for several
 * @param weighted whether it draws among its options
 */
public record UtilityPreview(
        List<Standing> standings,
        Map<Element, ConsiderationReading> readings,
        Map<Element, Map<Element, ConsiderationReading>> readingsByOption,
        boolean weighted,
        PreviewReport report) {
    /**
     * How an option fared.
     *
     * @param chance of its being chosen, from 0 to 1
     * @param allowed whether its guard, and that of the node it runs, hold
     */
    public record Standing(Element option, double score, double rank, double chance, boolean allowed) {}

    /** Tries a utility selector or, as if it were the only thing in one, a named consideration or a set. Any thread may. */
    public static UtilityPreview of(Project project, Element subject, WhatIf whatIf) {
        Excerpt excerpt = new Excerpt(project, whatIf, null);
        try {
            CheckedNode found = excerpt.find(subject);
            return run(
                    excerpt,
                    found.is(Definitions.UTILITY) || found.is(Definitions.OPTION_SET)
                            ? selector(excerpt, found)
                            : selectorAround(excerpt, found));
        } catch (Excerpt.Unusable | LoadException obstacle) {
            return new UtilityPreview(
                    List.of(), Map.of(), Map.of(), false, PreviewReport.blocked(String.valueOf(obstacle.getMessage())));
        }
    }

    private static CheckedNode selector(Excerpt excerpt, CheckedNode utility) throws Excerpt.Unusable {
        Map<String, Expr> values = excerpt.valuesOf(utility, new Excerpt.Scope("self", ""));
        List<CheckedNode> options = new ArrayList<>();
        for (CheckedNode option : utility.parts(ScoringParts.OPTION)) {
            try {
                options.add(option(excerpt, option));
            } catch (Excerpt.Unusable unusable) {
                excerpt.leftOut.add(option.element());
            }
        }
        return new CheckedNode(Definitions.UTILITY, utility.element(), values, Map.of(), List.of(), options);
    }

    private static CheckedNode selectorAround(Excerpt excerpt, CheckedNode subject) throws Excerpt.Unusable {
        Excerpt.Scope scope = new Excerpt.Scope("candidate", "its option");
        List<CheckedNode> parts = new ArrayList<>(
                subject.is(Definitions.CONSIDERATION_SET)
                        ? excerpt.cutAll(subject.parts(ScoringParts.CONSIDERATION), scope)
                        : List.of(excerpt.cut(subject, scope)));
        parts.add(PlaceholderNodes.work());
        return PlaceholderNodes.part(
                Definitions.UTILITY,
                "",
                Map.of(),
                PlaceholderNodes.part(ScoringParts.OPTION, "", Map.of(), parts.toArray(CheckedNode[]::new)));
    }

    private static CheckedNode option(Excerpt excerpt, CheckedNode option) throws Excerpt.Unusable {
        String name = NodeIds.label(option.element());
        List<CheckedNode> targets = option.parts(ScoringParts.TARGET);
        Excerpt.Scope scope = new Excerpt.Scope(targets.isEmpty() ? "self" : name + "'s target", name);
        Map<String, Expr> values = excerpt.valuesOf(option, scope);
        List<CheckedNode> parts = new ArrayList<>();
        if (!targets.isEmpty()) {
            boolean there = excerpt.substitution.isThere(scope.candidate());
            double score = mayScore(targets.get(0))
                    ? excerpt.inputs.number(PreviewInput.number("score of " + scope.candidate(), 1, 0, 1))
                    : 1;
            parts.add(PlaceholderNodes.targetScoring(there ? score : 0));
        }
        parts.addAll(excerpt.cutAll(option.parts(ScoringParts.CONSIDERATION), scope));
        parts.add(PlaceholderNodes.work());
        // The runtime passes over an option whose node would refuse to start, but only once it has drawn it.
        List<CheckedNode> runs = option.parts(MachineParts.DO).stream()
                .flatMap(work -> work.children().stream())
                .limit(1)
                .toList();
        for (CheckedNode node : runs) {
            Stream.of("When", "While")
                    .flatMap(guard -> node.find(guard).stream())
                    .forEach(guard -> values.merge(
                            "When", excerpt.substitution.in(guard, scope.candidate(), null), PlaceholderNodes::both));
        }
        return new CheckedNode(ScoringParts.OPTION, option.element(), values, Map.of(), List.of(), parts);
    }

    private static boolean mayScore(CheckedNode target) {
        return !target.parts(ScoringParts.PICKER).isEmpty()
                || target.arguments().containsKey("TargetName")
                || (target.element().is(BuiltInType.FIRST)
                        && target.parts(ScoringParts.TARGET).stream().anyMatch(UtilityPreview::mayScore));
    }

    private static UtilityPreview run(Excerpt excerpt, CheckedNode selector) {
        List<PreviewBody> figures = new ArrayList<>(List.of(PreviewBody.of(PreviewBody.Kind.AGENT, "self", 0, 0)));
        excerpt.substitution.present.forEach(
                name -> figures.add(PreviewBody.of(PreviewBody.Kind.DUMMY, name, figures.size(), 0)));
        PreviewRun run = new PreviewRun(
                excerpt, selector, new PreviewWorld(figures, List.of()), owner -> owner.is(ScoringParts.OPTION));
        List<Standing> standings = new ArrayList<>();
        for (PreviewRun.Choice choice : run.choices) {
            CheckedNode option = selector.parts().get(choice.option());
            boolean allowed = option.find("When").map(run::holds).orElse(true);
            standings.add(new Standing(option.element(), choice.score(), choice.rank(), choice.chance(), allowed));
        }
        standings.sort(Comparator.comparingDouble(Standing::chance)
                .thenComparing(standing -> standing.score() > 0)
                .thenComparingDouble(Standing::rank)
                .thenComparingDouble(Standing::score)
                .reversed());
        Map<Element, ConsiderationReading> readings = new HashMap<>();
        Map<Element, Map<Element, ConsiderationReading>> byOption = new HashMap<>();
        for (PreviewRun.Weighing weighing : run.weighings) {
            readings.putAll(weighing.readings());
            byOption.put(weighing.owner(), weighing.readings());
        }
        return new UtilityPreview(
                List.copyOf(standings),
                Map.copyOf(readings),
                Map.copyOf(byOption),
                run.weighted,
                PreviewReport.of(excerpt, run));
    }
}
