package dev.wits.editor.utility;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.Folding;
import dev.wits.diagram.scoring.ScoringDiagram;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.diagram.utility.UtilityDiagram;
import dev.wits.editor.building.Patterns;
import dev.wits.editor.canvas.PartLink;
import dev.wits.editor.scoring.LiveReadings;
import dev.wits.editor.scoring.ScoringPage;
import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.editor.world.Pickers;
import dev.wits.editor.world.ShownGame;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.protocol.message.Decision;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.preview.UtilityPreview;
import dev.wits.testkit.preview.WhatIf;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.scoring.ScoringEdits;
import dev.wits.workspace.scoring.ScoringPalette;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A utility selector, a named consideration, or a set of options or considerations, on its canvas. */
public final class UtilityPage extends ScoringPage<UtilityPreview> {
    private final PartLink runs = new PartLink("Runs", MachineParts.DO.name(), () -> enter(selected()));

    UtilityPage(Element subject, Workbench bench) {
        super(subject, bench);
        addToPanel(runs);
    }

    /** Gives a window the pages of utility selectors and named considerations. */
    public static void install(Workbench bench) {
        ScoringPage.install(bench);
        bench.navigator().register(Definitions.UTILITY, selector -> new UtilityPage(selector, bench));
        bench.navigator().register(Definitions.CONSIDERATION, named -> new UtilityPage(named, bench));
        NewDefinitions.offer(bench, "utility selector", "", ElementTemplate.of(Definitions.UTILITY));
        ElementTemplate distance =
                ElementTemplate.of(Definitions.CONSIDERATION).with("Type", BuiltInType.DISTANCE.name());
        NewDefinitions.offer(bench, "consideration", "", distance.with("Max", "20"));
        for (ElementType kind : List.of(Definitions.OPTION_SET, Definitions.CONSIDERATION_SET)) {
            bench.navigator().register(kind, set -> new UtilityPage(set, bench));
            NewDefinitions.offer(
                    bench, DisplayText.of(kind.name()).toLowerCase(Locale.ROOT), "", ElementTemplate.of(kind));
        }
    }

    @Override
    public void refresh() {
        super.refresh();
        Widgets.setShown(runs, selected().is(ScoringParts.OPTION));
        runs.show(selected().children(MachineParts.DO));
    }

    @Override
    protected ScoringDiagram board(Element subject, Declarations declarations, ShownScores known) {
        return UtilityDiagram.of(subject, declarations, known, new Folding(Set.of(), insetSizes(), isInset()));
    }

    @Override
    protected Supplier<UtilityPreview> preview(Project project, Element subject, WhatIf whatIf) {
        return () -> UtilityPreview.of(project, subject, whatIf);
    }

    @Override
    protected void showPreview(UtilityPreview preview) {
        Map<Element, ShownScores.Standing> standings = new HashMap<>();
        for (UtilityPreview.Standing standing : preview.standings()) {
            boolean wins = standings.isEmpty() && standing.chance() > 0;
            standings.put(
                    standing.option(), new ShownScores.Standing(standing.score(), wins, verdictOf(standing, preview)));
        }
        Map<Element, Map<Element, ConsiderationReading>> included = new HashMap<>();
        preview.readingsByOption().forEach((option, readings) -> noteIncluded(option, readings, included));
        showScores(
                new ShownScores(preview.readings(), standings, Map.of(), included),
                preview.report(),
                outcomeOf(preview));
    }

    private static void noteIncluded(
            Element option,
            Map<Element, ConsiderationReading> readings,
            Map<Element, Map<Element, ConsiderationReading>> included) {
        option.descendants()
                .filter(part -> part.has(Trait.INCLUDES))
                .forEach(include -> included.put(include, readings));
    }

    private static String verdictOf(UtilityPreview.Standing standing, UtilityPreview preview) {
        if (standing.chance() > 0) {
            return standing.chance() < 1 ? Math.round(100 * standing.chance()) + "% likely" : "Chosen";
        }
        if (standing.score() <= 0) {
            return standing.allowed() ? "ruled out" : "guard is false";
        }
        if (standing.rank() < preview.standings().get(0).rank()) {
            return "outranked";
        }
        return preview.weighted() ? "cut off" : "place " + (preview.standings().indexOf(standing) + 1);
    }

    @Override
    protected Optional<Element> decider() {
        return Optional.of(element()).filter(subject -> subject.is(Definitions.UTILITY) || subject.has(Trait.SET));
    }

    /** A set decides nothing itself, so its page shows the latest decision that any of its members had a part in. */
    @Override
    protected Optional<Decision> decisionOf(Element decider, ShownGame sight) {
        if (!decider.has(Trait.SET)) {
            return super.decisionOf(decider, sight);
        }
        Set<String> members = keysOfMembers();
        return sight.mind().decisions().stream()
                .filter(decision -> decision.choices().stream().anyMatch(choice -> involves(choice, members)))
                .max(Comparator.comparingLong((Decision decision) -> sight.mind()
                        .node(decision.node())
                        .map(node -> node.lastTick(sight.mind().tick()))
                        .orElse(decision.tick())));
    }

    private Set<String> keysOfMembers() {
        NodeIds identities = new NodeIds();
        return session.declarations().sets().possibleMembersIn(element()).stream()
                .map(identities::keyOf)
                .collect(Collectors.toSet());
    }

    private static boolean involves(Decision.Choice choice, Set<String> members) {
        return members.contains(choice.option())
                || choice.scores().stream().anyMatch(score -> members.contains(score.consideration()));
    }

    /** An option with a target is weighed once for each candidate, and its card shows the best of those. */
    @Override
    protected ShownScores liveScores(ShownGame sight, @Nullable Decision decision) {
        if (decision == null) {
            return ShownScores.NONE;
        }
        if (element().is(Definitions.CONSIDERATION_SET)) {
            Set<String> members = keysOfMembers();
            return decision.choices().stream()
                    .filter(choice -> involves(choice, members))
                    .min(Pickers.BEST_FIRST)
                    .map(choice ->
                            new ShownScores(LiveReadings.of(element(), choice, session.outline()), Map.of(), Map.of()))
                    .orElse(ShownScores.NONE);
        }
        Map<String, Decision.Choice> best = new LinkedHashMap<>();
        decision.choices().stream()
                .sorted(Pickers.BEST_FIRST)
                .forEach(choice -> best.putIfAbsent(Objects.toString(choice.option()), choice));
        List<Decision.Choice> order = List.copyOf(best.values());
        NodeIds identities = new NodeIds();
        ShownScores live = new ShownScores(new HashMap<>(), new HashMap<>(), new HashMap<>(), new HashMap<>());
        for (Element option : session.declarations().sets().possibleMembersIn(element())) {
            Decision.Choice choice = best.get(identities.keyOf(option));
            if (choice == null) {
                live.remarks().put(option, "was not weighed");
                noteIncluded(option, Map.of(), live.included());
                continue;
            }
            live.standings()
                    .put(option, new ShownScores.Standing(choice.score(), choice.chosen(), verdictOf(choice, order)));
            Map<Element, ConsiderationReading> readings = LiveReadings.of(option, choice, session.outline());
            live.readings().putAll(readings);
            noteIncluded(option, readings, live.included());
            if (choice.candidate() != null) {
                live.remarks().put(option, "for " + Pickers.nameOf(choice));
            }
        }
        return live;
    }

    private static String verdictOf(Decision.Choice choice, List<Decision.Choice> order) {
        if (choice.chosen()) {
            return "Chosen";
        }
        if (choice.score() <= 0) {
            return choice.scores().isEmpty() ? "held back" : "ruled out";
        }
        return choice.rank() < order.get(0).rank() ? "outranked" : "place " + (order.indexOf(choice) + 1);
    }

    private String outcomeOf(UtilityPreview preview) {
        if (element().has(Trait.CONSIDERATION)) {
            return Optional.ofNullable(preview.readings().get(element()))
                    .map(reading -> "It scores " + ShownScores.spell(reading.score()) + ".")
                    .orElse("");
        }
        if (preview.standings().isEmpty()) {
            return "";
        }
        UtilityPreview.Standing first = preview.standings().get(0);
        if (element().is(Definitions.CONSIDERATION_SET)) {
            return "An option with only these scores " + ShownScores.spell(first.score()) + ".";
        }
        return first.chance() == 0
                ? "No option scores, so the selector fails."
                : NodeIds.label(first.option()) + (first.chance() < 1 ? " is the likeliest." : " is chosen.");
    }

    @Override
    protected String emptyHint() {
        if (element().is(Definitions.CONSIDERATION_SET)) {
            return "There are no considerations here yet.\nDrag one from the palette, or press Space and type what it measures.";
        }
        return "There are no options here yet.\nDrag one from the palette, or press Space and type what it runs.";
    }

    @Override
    public List<PaletteEntry> palette() {
        ScoringPalette entries = entries();
        List<PaletteEntry> all = new ArrayList<>();
        if (element().is(Definitions.CONSIDERATION_SET)) {
            all.addAll(entries.considerations());
        } else if (element().is(Definitions.UTILITY, Definitions.OPTION_SET)) {
            List<PaletteEntry> options = entries.options();
            all.add(options.get(0));
            all.addAll(entries.considerations());
            all.addAll(options.subList(1, options.size()));
        } else if (combines(element())) {
            all.addAll(entries.considerations());
        }
        if (diagram().cards().stream().anyMatch(card -> card.element().has(BuiltInType.Trait.COUNTS))) {
            all.addAll(entries.filters());
        }
        all.addAll(entries.sources());
        all.addAll(Patterns.entriesFor(element(), session.declarations()));
        return all;
    }

    @Override
    protected Optional<InsertionPoint> placeFor(ElementType type, Element selected) {
        Optional<Element> option = around(selected, ScoringParts.OPTION);
        // Only another consideration can go beside an Include, and nothing inside it.
        Optional<Element> consideration = around(selected, ScoringParts.CONSIDERATION)
                .filter(found -> type.equals(ScoringParts.CONSIDERATION) || !found.has(Trait.INCLUDES));
        if (type.equals(ScoringParts.OPTION)) {
            return Optional.of(option.map(InsertionPoint::after).orElse(InsertionPoint.inside(element())));
        }
        if (type.equals(ScoringParts.FILTER)) {
            return orAskFor(
                    "Count consideration",
                    consideration
                            .filter(found -> found.has(BuiltInType.Trait.COUNTS))
                            .map(InsertionPoint::inside));
        }
        boolean isBeside = type.equals(ScoringParts.CONSIDERATION);
        return orAskFor(
                "option",
                consideration
                        .map(found -> isBeside && !combines(found)
                                ? InsertionPoint.after(found)
                                : InsertionPoint.inside(found))
                        .or(() -> option.filter(found -> found.is(ScoringParts.OPTION))
                                .map(InsertionPoint::inside))
                        .or(() -> Optional.of(element())
                                .filter(set -> isBeside && set.is(Definitions.CONSIDERATION_SET))
                                .map(InsertionPoint::inside)));
    }

    private Optional<InsertionPoint> orAskFor(String owner, Optional<InsertionPoint> place) {
        if (place.isEmpty()) {
            session.say("Select the " + owner + " that it is for first.");
        }
        return place;
    }

    @Override
    protected Optional<Element> innerOf(Element holder) {
        if (!holder.parent().equals(Optional.of(element()))) {
            return Optional.empty();
        }
        return holder.is(Parts.SENSORS) ? Optional.of(holder) : holder.child(MachineParts.DO);
    }

    /** Unfolds the sensors, or what an option runs. Its target is entered by the chip under it. */
    @Override
    protected void enter(Element part) {
        if (innerOf(part).isPresent()) {
            toggleUnfolded(part);
        } else if (part.is(ScoringParts.OPTION)) {
            session.apply(ScoringEdits.ensure(Address.of(part), ElementTemplate.of(MachineParts.DO)))
                    .flatMap(session.workspace()::find)
                    .flatMap(Element::parent)
                    .ifPresent(this::unfold);
        } else {
            super.enter(part);
        }
    }
}
