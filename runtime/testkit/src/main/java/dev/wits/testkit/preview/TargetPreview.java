package dev.wits.testkit.preview;

import static java.util.Objects.requireNonNull;

import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a target comes to on a map. Its places are metres on the ground, with the height as z.
 *
 * @param candidates a picker's, in the order that it met them
 * @param zones the shapes of its geometry filters
 * @param regions the regions that it asks about
 * @param result where it ends up, offsets and all; for a picker that draws, after one draw
 * @param given the dummy that the result is, or else the marker or the dummy that it is on
 * @param source the target that the candidates and zones are of: for a {@code First}, the last that it tried
 * @param found whether each target that a {@code First} tried found something
 */
public record TargetPreview(
        List<Candidate> candidates,
        List<Zone> zones,
        List<PreviewWorld.Region> regions,
        Optional<Point> result,
        Optional<PreviewBody> given,
        boolean weighted,
        Optional<Element> source,
        Map<Element, Boolean> found,
        PreviewReport report) {
    public static final TargetPreview EMPTY = blocked("");

    /**
     * An entity or a point that a picker looked at.
     *
     * @param figure the dummy that it is, or null for a point
     * @param ruledOutBy the first filter that it failed
     * @param chance of its being picked, from 0 to 1
     */
    public record Candidate(
            @Nullable PreviewBody figure,
            double x,
            double y,
            @Nullable Element ruledOutBy,
            double score,
            double chance,
            Map<Element, ConsiderationReading> readings) {}

    /** The shape of a geometry filter, in metres and degrees. A polygon's corners count from the centre. */
    public record Zone(
            Element filter,
            String shape,
            Point centre,
            double facing,
            double radius,
            double angle,
            double width,
            double height,
            List<Point> corners,
            Space space) {
        /** Returns the corners in the project's unit, as its file has them. */
        public List<Point> written() {
            return corners.stream()
                    .map(corner -> new Point(space.units(corner.x()), space.units(corner.y()), 0))
                    .toList();
        }
    }

    /** Tries any target, named or inside something. Any thread may. */
    public static TargetPreview of(Project project, Element target, WhatIf whatIf, PreviewWorld map) {
        Excerpt excerpt = new Excerpt(project, whatIf, map);
        try {
            CheckedNode cut = excerpt.cut(excerpt.find(target), new Excerpt.Scope("candidate", ""));
            PreviewWorld ground = map.withRegions(excerpt.substitution.regions);
            CheckedNode source = sourceOf(excerpt, cut);
            PreviewRun whole = pick(excerpt, cut, ground, source.element()::equals);
            PreviewRun run = whole;
            Map<Element, Boolean> found = new HashMap<>();
            while (excerpt.is(source, BuiltInType.FIRST) && run.tries.containsKey(source.element())) {
                List<Boolean> tries = requireNonNull(run.tries.get(source.element()));
                List<Element> written = source.element().children(ScoringParts.TARGET);
                IntStream.range(0, tries.size()).forEach(i -> found.put(written.get(i), tries.get(i)));
                CheckedNode last = source.parts(ScoringParts.TARGET).get(tries.size() - 1);
                source = sourceOf(excerpt, last);
                run = pick(excerpt, last, ground, source.element()::equals);
            }
            return new TargetPreview(
                    excerpt.has(source, BuiltInType.Trait.PICKS) ? candidates(run) : List.of(),
                    zones(excerpt, source, ground, run),
                    ground.regions(),
                    whole.picked().map(whole.world::onMap),
                    whole.picked().flatMap(whole.world::figureAt),
                    run.weighted,
                    Optional.of(source.element()),
                    Map.copyOf(found),
                    PreviewReport.of(excerpt, whole));
        } catch (Excerpt.Unusable | LoadException obstacle) {
            return blocked(String.valueOf(obstacle.getMessage()));
        }
    }

    private static TargetPreview blocked(String obstacle) {
        return new TargetPreview(
                List.of(),
                List.of(),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                false,
                Optional.empty(),
                Map.of(),
                PreviewReport.blocked(obstacle));
    }

    /** Returns the candidate that is picked or, in a draw, the likeliest. */
    public Optional<Candidate> winner() {
        return candidates.stream()
                .filter(candidate -> candidate.chance() > 0)
                .reduce((best, next) -> next.chance() > best.chance() ? next : best);
    }

    private static CheckedNode sourceOf(Excerpt excerpt, CheckedNode target) {
        Expr name = target.arguments().get("TargetName");
        return excerpt.is(target, BuiltInType.NAMED_TARGET)
                ? sourceOf(excerpt, excerpt.referenced(TypedNode.textOf(requireNonNull(name))))
                : target;
    }

    private static PreviewRun pick(
            Excerpt excerpt, CheckedNode target, PreviewWorld ground, Predicate<Element> picker) {
        CheckedNode part = new CheckedNode(
                ScoringParts.TARGET, target.element(), target.values(), target.arguments(), List.of(), target.parts());
        Map<String, Expr> into = Map.of("Into", new Expr.Read(PreviewRun.PICKED, Expr.Span.NONE));
        Element element = PlaceholderNodes.element(TreeNodes.PICK, "");
        CheckedNode pick = PlaceholderNodes.node(TreeNodes.PICK, element, into, List.of(part));
        return new PreviewRun(excerpt, pick, ground, picker);
    }

    /** The choices, the weighings and the rejections are in one order, so they are read side by side. */
    private static List<Candidate> candidates(PreviewRun run) {
        Deque<PreviewRun.Weighing> weighings = new ArrayDeque<>(run.weighings);
        Deque<PreviewRun.Rejection> rejections = new ArrayDeque<>(run.rejections);
        List<Candidate> candidates = new ArrayList<>();
        for (PreviewRun.Choice choice : run.choices) {
            MutableTarget spot = choice.spot();
            PreviewBody figure = PlacedFigure.figureOf(spot.body());
            Point place = run.world.onMap(spot);
            if (!weighings.isEmpty() && spot.isSameAs(weighings.element().candidate())) {
                Map<Element, ConsiderationReading> readings = weighings.remove().readings();
                candidates.add(
                        new Candidate(figure, place.x(), place.y(), null, choice.score(), choice.chance(), readings));
            } else if (!rejections.isEmpty()
                    && spot.isSameAs(rejections.element().candidate())) {
                candidates.add(new Candidate(
                        figure, place.x(), place.y(), rejections.remove().filter(), 0, 0, Map.of()));
            }
        }
        return List.copyOf(candidates);
    }

    private static List<Zone> zones(Excerpt excerpt, CheckedNode picker, PreviewWorld ground, PreviewRun run) {

        List<Zone> zones = new ArrayList<>();
        double units = run.world.space().unitsPerMetre();
        List<CheckedNode> filters = picker.parts(ScoringParts.FILTERS).stream()
                .flatMap(group -> group.parts().stream())
                .filter(filter -> excerpt.is(filter, BuiltInType.GEOMETRY))
                .toList();
        for (CheckedNode filter : filters) {
            CheckedNode centre = filter.parts(ScoringParts.TARGET).stream()
                    .findFirst()
                    .orElseGet(() -> PlaceholderNodes.part(ScoringParts.TARGET, BuiltInType.SELF.name(), Map.of()));
            ToDoubleFunction<String> size = name -> run.number(
                            filter.findArgument(BuiltInType.GEOMETRY, name).orElseThrow())
                    .orElse(0);
            // A default is in metres already.
            ToDoubleFunction<String> length =
                    name -> size.applyAsDouble(name) / (filter.arguments().containsKey(name) ? units : 1);
            pick(excerpt, centre, ground, any -> false)
                    .picked()
                    .ifPresent(spot -> zones.add(new Zone(
                            filter.element(),
                            TypedNode.textOf(filter.findArgument(BuiltInType.GEOMETRY, "Shape")
                                    .orElseThrow()),
                            run.world.onMap(spot),
                            spot.facing(),
                            length.applyAsDouble("Radius"),
                            size.applyAsDouble("Angle"),
                            length.applyAsDouble("Width"),
                            length.applyAsDouble("Height"),
                            FixedCurve.pointsIn(filter.element()).stream()
                                    .map(corner -> new Point(corner.x() / units, corner.y() / units, 0))
                                    .toList(),
                            run.world.space())));
        }
        return List.copyOf(zones);
    }
}
