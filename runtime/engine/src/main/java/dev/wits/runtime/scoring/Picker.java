package dev.wits.runtime.scoring;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.ScoredCandidates;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** An {@code EntityPicker} or {@code PositionPicker}: gathers candidates, filters and scores them, and takes one. */
final class Picker extends Value {
    private static final int MOST_POINTS = 100_000;
    private static final FaultException TOO_MANY_POINTS =
            new FaultException("this would make more than 100,000 points; lower Radius or Count, or raise Spacing");

    /** Whether its points are made round a centre, and so are other points once that has moved. */
    final boolean drifts;

    private final NodeSite site;
    private final BiConsumer<LiveAgent, ScoredCandidates> source;
    private final Filters filters;
    private final Scorer scorer;
    private final boolean weighted;
    private final @Nullable Value cutoff;

    Picker(ScoringContext target) {
        super(ValueType.TARGET);
        Optional<ScoringContext> picker = target.part(ScoringParts.PICKER);
        site = target.site();
        drifts = target.builtIn().equals("PositionPicker")
                && !target.word("Points").equals("Markers");
        filters = new Filters(target);
        source = target.builtIn().equals("EntityPicker") ? entities(filters.area) : points(target);
        scorer = new Scorer(
                picker.map(found -> found.parts(ScoringParts.CONSIDERATION)).orElse(List.of()),
                picker.filter(found -> found.flag("Compensate")).isPresent(),
                null);
        weighted = picker.filter(found -> !found.word("Type").equals("Best")).isPresent();
        cutoff = picker.map(found -> found.value("Cutoff")).orElse(null);
    }

    @Override
    public @Nullable MutableTarget spot(LiveAgent agent) {
        ScoredCandidates scored = agent.simulation().scoredPool.open();
        try {
            gather(agent, scored, null);
            int winner = scored.choose(agent, weighted, cutoff(agent), ScoredCandidates.NONE);
            if (winner == ScoredCandidates.NONE) {
                return null;
            }
            Notify.picked(agent, site.node(), scored.get(winner).spot);
            return agent.scratch().like(scored.get(winner).spot);
        } finally {
            agent.simulation().scoredPool.close();
        }
    }

    double cutoff(LiveAgent agent) {
        return cutoff == null ? 0 : cutoff.number(agent);
    }

    /**
     * Adds its candidates to a candidate list, scored. Those that are filtered out score zero.
     *
     * @param kept a further candidate, which comes first
     */
    void gather(LiveAgent agent, ScoredCandidates scored, @Nullable MutableTarget kept) {
        Notify.gathering(agent, site);
        int first = scored.size();
        if (kept != null) {
            scored.add().spot.like(kept);
        }
        source.accept(agent, scored);
        for (int i = first; i < scored.size(); i++) {
            ScoredCandidates.Entry entry = scored.get(i);
            if (filters.pass(agent, entry.spot)) {
                scorer.score(agent, 1, entry);
                Notify.weighed(agent, site.node(), entry.spot, entry.score, entry.rank);
            } else {
                entry.score = 0;
            }
        }
    }

    private static BiConsumer<LiveAgent, ScoredCandidates> entities(@Nullable GeometryFilter area) {
        if (area == null) {
            return (agent, scored) -> scored.addNear(agent.simulation(), 0, 0, Double.POSITIVE_INFINITY);
        }
        return (agent, scored) -> {
            double reach = area.reach(agent);
            MutableTarget centre = area.centre.spot(agent);
            if (centre != null) {
                scored.addNear(agent.simulation(), centre.x(), centre.ground(agent.simulation().space), reach);
            }
        };
    }

    private static BiConsumer<LiveAgent, ScoredCandidates> points(ScoringContext target) {
        if (target.word("Points").equals("Markers")) {
            Value name = target.has("Marker") ? target.value("Marker") : null;
            return (agent, scored) -> scored.addMarkers(agent.simulation(), name == null ? "" : name.show(agent));
        }
        Value around = LinkedTargets.centreOf(target);
        Value radius = target.value("Radius");
        boolean ring = target.word("Points").equals("Ring");
        Value density = target.value(ring ? "Count" : "Spacing");
        return (agent, scored) -> {
            double reach = radius.number(agent);
            double amount = density.number(agent);
            MutableTarget centre = around.spot(agent);
            if (centre != null && ring) {
                ring(scored, agent.simulation().space, centre, reach, amount);
            } else if (centre != null) {
                grid(scored, agent.simulation().space, centre, reach, amount);
            }
        };
    }

    private static void ring(ScoredCandidates scored, Space space, MutableTarget centre, double radius, double count) {
        if (count > MOST_POINTS) {
            throw TOO_MANY_POINTS;
        }
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * i / count;
            double x = centre.x() + radius * StrictMath.cos(angle);
            place(scored, space, x, centre.ground(space) + radius * StrictMath.sin(angle), centre.height(space));
        }
    }

    private static void grid(
            ScoredCandidates scored, Space space, MutableTarget centre, double radius, double spacing) {
        int steps = (int) (radius / spacing);
        if (!(spacing > 0) || Math.PI * steps * steps > MOST_POINTS) {
            throw TOO_MANY_POINTS;
        }
        for (int row = -steps; row <= steps; row++) {
            for (int column = -steps; column <= steps; column++) {
                if (Filters.isWithin(column * spacing, row * spacing, 0, radius)) {
                    place(
                            scored,
                            space,
                            centre.x() + column * spacing,
                            centre.ground(space) + row * spacing,
                            centre.height(space));
                }
            }
        }
    }

    private static void place(ScoredCandidates scored, Space space, double x, double ground, double height) {
        scored.add().spot.at(x, space.y(ground, height), space.z(ground, height));
    }
}
