package dev.wits.editor.target;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.scoring.ScoringDiagram;
import dev.wits.diagram.scoring.ScoringDiagramBuilder;
import dev.wits.diagram.scoring.ScoringWording;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.diagram.target.TargetDiagram;
import dev.wits.editor.scoring.LiveReadings;
import dev.wits.editor.scoring.ScoringPage;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.world.Pickers;
import dev.wits.editor.world.ShownGame;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.protocol.message.Decision;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.preview.PreviewWorld;
import dev.wits.testkit.preview.TargetPreview;
import dev.wits.testkit.preview.TargetPreview.Candidate;
import dev.wits.testkit.preview.WhatIf;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.scoring.ScoringEdits;
import dev.wits.workspace.scoring.ScoringPalette;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Any target, named or inside something, as a pipeline beside a map to try it on. */
public final class TargetPage extends ScoringPage<TargetPreview> {
    /** How much of the page's width the map takes. */
    private static final double MAP_SHARE = 0.52;

    private final MapPanel map;
    private final LivePanel live;
    private TargetPreview preview = TargetPreview.EMPTY;

    TargetPage(Element target, Workbench bench) {
        super(target, bench);
        map = new MapPanel(bench, this::rescore, () -> {
            if (!isLive()) {
                showPreview(preview);
            }
        });
        map.prefWidthProperty().bind(node().widthProperty().multiply(MAP_SHARE));
        node().setRight(map);
        live = new LivePanel(bench.theme(), this::showLive, this::followAgent);
        live.prefWidthProperty().bind(map.prefWidthProperty());
    }

    static boolean shows(Element element) {
        return element.type().filter(type -> type.has(Trait.TARGET)).isPresent();
    }

    public MapPanel map() {
        return map;
    }

    @Override
    protected ScoringDiagram board(Element subject, Declarations declarations, ShownScores known) {
        return TargetDiagram.of(subject, declarations, known);
    }

    @Override
    protected Supplier<TargetPreview> preview(Project project, Element subject, WhatIf whatIf) {
        PreviewWorld ground = map.groundFor(new PreviewPopulation(subject, session.outline()));
        return () -> TargetPreview.of(project, subject, whatIf, ground);
    }

    @Override
    public void refresh() {
        super.refresh();
        map.view().highlight(selected());
    }

    @Override
    protected void showPreview(TargetPreview latest) {
        preview = latest;
        map.show(latest, obstacleIn(latest.report()));
        Optional<Candidate> shown = map.view()
                .selectedCandidate()
                .or(latest::winner)
                .or(() -> latest.candidates().stream()
                        .filter(candidate -> candidate.ruledOutBy() == null)
                        .findFirst());
        Map<Element, String> remarks = new HashMap<>();
        Element source = latest.source().filter(this::isOnPage).orElse(element());
        if (latest.report().obstacle().isEmpty()) {
            remarkOnTries(remarks, target -> Optional.ofNullable(latest.found().get(target)));
        }
        if (latest.report().obstacle().isEmpty() && source.has(BuiltInType.Trait.PICKS)) {
            remarks.merge(source, DisplayText.count(latest.candidates().size(), "candidate"), TargetPage::joined);
            ScoringDiagramBuilder.filtersOf(source).stream()
                    .filter(filter -> !filter.isDisabled())
                    .forEach(filter -> remarks.put(filter, ruledOutBy(filter)));
            shown.ifPresent(candidate -> source.children(ScoringParts.PICKER)
                    .forEach(picker -> remarks.put(
                            picker, whoseScores(MapPanel.nameOf(candidate), candidate.ruledOutBy() == null))));
        }
        showScores(
                new ShownScores(shown.map(Candidate::readings).orElse(Map.of()), Map.of(), remarks),
                latest.report(),
                "");
    }

    private boolean isOnPage(Element part) {
        return part.outwards().anyMatch(element()::equals);
    }

    /** Says of each target of a {@code First} whether it found something, if it was tried. */
    private void remarkOnTries(Map<Element, String> remarks, Function<Element, Optional<Boolean>> found) {
        element()
                .descendants()
                .filter(part -> part.is(ScoringParts.TARGET)
                        && part.parent().filter(this::isFirst).isPresent())
                .forEach(target -> remarks.put(
                        target,
                        found.apply(target)
                                .map(any -> any ? "found" : "found nothing")
                                .orElse("not tried")));
    }

    private static String joined(String one, String other) {
        return one + " · " + other;
    }

    @Override
    protected Optional<Element> decider() {
        return Pickers.pickerOf(element(), session.outline());
    }

    @Override
    protected void turned(boolean toLive) {
        node().setRight(toLive ? live : map);
    }

    @Override
    protected ShownScores liveScores(ShownGame sight, @Nullable Decision latest) {
        NodeIds identities = new NodeIds();
        Map<Element, Boolean> found = new HashMap<>();
        Element picker = Pickers.lastTried(decider().orElse(element()), sight, session.outline(), found::put);
        Decision decision = picker.has(BuiltInType.Trait.PICKS)
                ? sight.mind().decision(identities.keyOf(picker)).orElse(null)
                : null;
        Map<String, String> titles = new HashMap<>();
        ScoringDiagramBuilder.filtersOf(picker)
                .forEach(filter ->
                        titles.put(identities.keyOf(filter), ScoringWording.title(filter, session.declarations())));
        Optional<Decision.Choice> shown = live.show(sight, decision, key -> titles.getOrDefault(key, "a filter"));
        ShownScores scores = new ShownScores(new HashMap<>(), Map.of(), new HashMap<>());
        if (latest != null) {
            remarkOnTries(scores.remarks(), target -> Optional.ofNullable(found.get(target)));
        }
        if (decision == null) {
            return scores;
        }
        Element source = isOnPage(picker) ? picker : element();
        scores.remarks()
                .merge(
                        source,
                        DisplayText.count((long) decision.choices().size() + decision.more(), "candidate"),
                        TargetPage::joined);
        ScoringDiagramBuilder.filtersOf(source).stream()
                .filter(filter -> !filter.isDisabled())
                .forEach(filter -> scores.remarks().put(filter, ruledOutIn(decision, identities.keyOf(filter))));
        shown.ifPresent(choice -> source.children(ScoringParts.PICKER).forEach(stage -> {
            scores.remarks().put(stage, whoseScores(Pickers.nameOf(choice), choice.filter() == null));
            scores.readings().putAll(LiveReadings.of(stage, choice, session.outline()));
        }));
        return scores;
    }

    private static String ruledOutIn(Decision decision, String filter) {
        long count = decision.choices().stream()
                .filter(choice -> filter.equals(choice.filter()))
                .count();
        if (decision.more() > 0) {
            return "ruled out " + count + " of those shown";
        }
        return "ruled out " + (count == 0 ? "none" : String.valueOf(count));
    }

    private static String whoseScores(String name, boolean scored) {
        return scored ? "below, the scores of " + name : name + " is not scored";
    }

    private String ruledOutBy(Element filter) {
        List<Candidate> out = preview.candidates().stream()
                .filter(candidate -> filter.equals(candidate.ruledOutBy()))
                .toList();
        if (out.isEmpty()) {
            return "rules out none";
        }
        return "rules out "
                + (out.get(0).figure() == null
                        ? DisplayText.count(out.size(), "point")
                        : out.stream().map(MapPanel::nameOf).collect(Collectors.joining(", ")));
    }

    @Override
    protected String emptyHint() {
        return "";
    }

    @Override
    public List<PaletteEntry> palette() {
        ScoringPalette entries = entries();
        return Stream.of(entries.filters(), entries.considerations(), entries.sources(), ScoringPalette.endings())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    protected Optional<InsertionPoint> placeFor(ElementType type, Element selected) {
        if ((type.equals(ScoringParts.FILTER) && selected.has(BuiltInType.Trait.COUNTS))
                || (type.equals(ScoringParts.CONSIDERATION) && combines(selected))) {
            return Optional.of(InsertionPoint.inside(selected));
        }
        return Optional.of(around(selected, type)
                .filter(like -> !like.has(Trait.TARGET))
                .map(InsertionPoint::after)
                .orElse(InsertionPoint.inside(pipelineOf(selected))));
    }

    /** Returns the target whose stages an element is among: one that a {@code First} tries, or else the page's own. */
    private Element pipelineOf(Element part) {
        return part.outwards()
                .takeWhile(this::isOnPage)
                .filter(at -> at.is(ScoringParts.TARGET)
                        && at.parent().filter(this::isFirst).isPresent())
                .findFirst()
                .orElse(element());
    }

    @Override
    protected void add(PaletteEntry entry, InsertionPoint place) {
        ElementTemplate part = entry.template();
        if (part.is(ScoringParts.PICKER)) {
            apply(ScoringEdits.setPicker(
                    Address.of(pipelineOf(selected())),
                    requireNonNull(part.attributes().get("Type"))));
        } else if (part.is(ScoringParts.OFFSETS)) {
            apply(ScoringEdits.ensure(Address.of(pipelineOf(selected())), part));
        } else {
            super.add(entry, place);
        }
    }
}
