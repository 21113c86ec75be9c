package dev.wits.runtime.scoring;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.Ballot;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.Spot;
import dev.wits.runtime.engine.Tell;
import dev.wits.runtime.engine.Value;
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

    private final Site site;
    private final BiConsumer<LiveAgent, Ballot> source;
    private final Filters filters;
    private final Scorer scorer;
    private final boolean weighted;
    private final @Nullable Value cutoff;

    Picker(Setting target) {
        super(ValueType.TARGET);
        Optional<Setting> picker = target.part(ScoringParts.PICKER);
        site = target.site();
        drifts = target.builtIn().equals("PositionPicker")
                && !target.word("Points").equals("Markers");
        filters = new Filters(target);
        source = target.builtIn().equals("EntityPicker") ? entities(filters.area()) : points(target);
        scorer = new Scorer(
                picker.map(found -> found.parts(ScoringParts.CONSIDERATION)).orElse(List.of()),
                picker.filter(found -> found.source().flag("Compensate")).isPresent(),
                null);
        weighted = picker.filter(found -> !found.word("Type").equals("Best")).isPresent();
        cutoff = picker.map(found -> found.value("Cutoff")).orElse(null);
    }

    @Override
    public @Nullable Spot spot(LiveAgent agent) {
        Ballot ballot = agent.simulation().ballots().open();
        try {
            gather(agent, ballot, null);
            int winner = ballot.choose(agent, weighted, cutoff == null ? 0 : cutoff.number(agent), Ballot.NONE);
            if (winner == Ballot.NONE) {
                return null;
            }
            Tell.picked(agent, site.node(), ballot.get(winner).spot);
            return agent.scratch().like(ballot.get(winner).spot);
        } finally {
            agent.simulation().ballots().close();
        }
    }

    /**
     * Adds its candidates to a ballot, scored. Those that are filtered out score zero.
     *
     * @param kept a further candidate, which comes first
     */
    void gather(LiveAgent agent, Ballot ballot, @Nullable Spot kept) {
        Tell.gathering(agent, site);
        int first = ballot.size();
        if (kept != null) {
            ballot.add().spot.like(kept);
        }
        source.accept(agent, ballot);
        for (int i = first; i < ballot.size(); i++) {
            Ballot.Entry entry = ballot.get(i);
            if (filters.pass(agent, entry.spot)) {
                scorer.score(agent, 1, entry);
                Tell.weighed(agent, site.node(), entry.spot, entry.score, entry.rank);
            } else {
                entry.score = 0;
            }
        }
    }

    private static BiConsumer<LiveAgent, Ballot> entities(@Nullable Area area) {
        if (area == null) {
            return (agent, ballot) -> ballot.addNear(agent.simulation(), 0, 0, Double.POSITIVE_INFINITY);
        }
        return (agent, ballot) -> {
            double reach = area.reach(agent);
            Spot centre = area.centre.spot(agent);
            if (centre != null) {
                ballot.addNear(agent.simulation(), centre.x(), centre.y(), reach);
            }
        };
    }

    private static BiConsumer<LiveAgent, Ballot> points(Setting target) {
        if (target.word("Points").equals("Markers")) {
            Value name = target.has("Marker") ? target.value("Marker") : null;
            return (agent, ballot) -> ballot.addMarkers(agent.simulation(), name == null ? "" : name.show(agent));
        }
        Value around = Targets.centreOf(target);
        Value radius = target.value("Radius");
        boolean ring = target.word("Points").equals("Ring");
        Value density = target.value(ring ? "Count" : "Spacing");
        return (agent, ballot) -> {
            double reach = radius.number(agent);
            double amount = density.number(agent);
            Spot centre = around.spot(agent);
            if (centre != null && ring) {
                ring(ballot, centre, reach, amount);
            } else if (centre != null) {
                grid(ballot, centre, reach, amount);
            }
        };
    }

    private static void ring(Ballot ballot, Spot centre, double radius, double count) {
        if (count > MOST_POINTS) {
            throw TOO_MANY_POINTS;
        }
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * i / count;
            ballot.add()
                    .spot
                    .at(
                            centre.x() + radius * StrictMath.cos(angle),
                            centre.y() + radius * StrictMath.sin(angle),
                            centre.z());
        }
    }

    private static void grid(Ballot ballot, Spot centre, double radius, double spacing) {
        int steps = (int) (radius / spacing);
        if (!(spacing > 0) || Math.PI * steps * steps > MOST_POINTS) {
            throw TOO_MANY_POINTS;
        }
        for (int row = -steps; row <= steps; row++) {
            for (int column = -steps; column <= steps; column++) {
                if (Filters.isWithin(column * spacing, row * spacing, radius)) {
                    ballot.add().spot.at(centre.x() + column * spacing, centre.y() + row * spacing, centre.z());
                }
            }
        }
    }
}
