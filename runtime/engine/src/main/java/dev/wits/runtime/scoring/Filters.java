package dev.wits.runtime.scoring;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.Numbers;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.observe.InputObserver.Source;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.RegionCheck;
import dev.wits.runtime.game.Bindings;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** What the candidates of a picker or a count must pass. An agent is never its own candidate. */
final class Filters {
    /** A shape that every candidate must be in, so that the game can be asked for what is near. */
    @Nullable
    GeometryFilter area;

    private final LinkedVariable candidate;

    private final Filter[] filters;

    private record Filter(CompiledNode element, BiPredicate<LiveAgent, MutableTarget> test, boolean inverted) {}

    Filters(ScoringContext owner) {
        candidate = owner.ownCandidate();
        filters = owner.parts(ScoringParts.FILTERS).stream()
                .flatMap(group -> group.parts(ScoringParts.FILTER).stream())
                .map(filter -> new Filter(filter.source(), testOf(filter), filter.flag("Invert")))
                .toArray(Filter[]::new);
    }

    /** Makes a spot the candidate, and says whether it passes. A fault rules it out. */
    boolean pass(LiveAgent agent, MutableTarget spot) {
        if (!spot.unheard) {
            return test(agent, spot);
        }
        agent.simulation().capture.mute();
        try {
            return test(agent, spot);
        } finally {
            agent.simulation().capture.unmute();
        }
    }

    private boolean test(LiveAgent agent, MutableTarget spot) {
        LiveEntity entity = spot.entity();
        if (entity != null && (entity == agent.entity() || !entity.exists())) {
            return false;
        }
        candidate.setSpot(agent, spot);
        for (Filter filter : filters) {
            try {
                if (filter.test().test(agent, spot) != filter.inverted()) {
                    continue;
                }
            } catch (Throwable thrown) {
                agent.report(filter.element(), thrown);
            }
            Notify.ruledOut(agent, filter.element(), spot);
            return false;
        }
        return true;
    }

    private BiPredicate<LiveAgent, MutableTarget> testOf(ScoringContext filter) {
        return switch (filter.builtIn()) {
            case "Side" -> side(filter.has("Side") ? filter.value("Side") : null, filter.word("Relation"));
            case "Geometry" -> {
                GeometryFilter shape = new GeometryFilter(filter);
                if (area == null && !filter.flag("Invert")) {
                    area = shape;
                }
                yield shape::holds;
            }
            case "Region" -> {
                Value inside = new RegionCheck(candidate, filter.value("Region"));
                yield (agent, spot) -> inside.bool(agent);
            }
            case "Tag" -> {
                Value tag = filter.value("Tag");
                yield (agent, spot) -> spot.body().hasTag(tag.show(agent));
            }
            case "Visible" -> {
                Value viewer = LinkedTargets.centreOf(filter);
                yield (agent, spot) -> {
                    MutableTarget from = viewer.spot(agent);
                    return from != null && lineOfSight(agent, from, spot);
                };
            }
            case "Expression" -> {
                Value that = filter.value("That");
                yield (agent, spot) -> that.bool(agent);
            }
            default -> {
                BoolValue test = filter.fromGame(Bindings::filter);
                String type = filter.declared().name();
                yield (agent, spot) ->
                        agent.isOverheard() ? agent.ask(Source.VALUE, type, () -> test.get(agent)) : test.get(agent);
            }
        };
    }

    private static BiPredicate<LiveAgent, MutableTarget> side(@Nullable Value wanted, String relation) {
        boolean any = relation.equals("Any");
        boolean ally = relation.equals("Ally");
        return (agent, spot) -> {
            String side = LiveEntity.sideOf(spot.body());
            boolean related = any
                    || (!side.isEmpty()
                            && side.equals(LiveEntity.sideOf(agent.entity().seen())) == ally);
            return related && (wanted == null || side.equals(wanted.text(agent)));
        };
    }

    static boolean sees(LiveAgent agent, MutableTarget subject) {
        MutableTarget to = agent.simulation().view(subject);
        MutableTarget from = agent.scratch().on(agent.entity());
        return from != null && lineOfSight(agent, from, to);
    }

    private static boolean lineOfSight(LiveAgent agent, MutableTarget from, MutableTarget to) {
        World world = agent.simulation().world();
        return agent.isOverheard()
                ? agent.ask(Source.WORLD, "LineOfSight", () -> world.lineOfSight(from, to))
                : world.lineOfSight(from, to);
    }

    static boolean isWithin(double x, double y, double z, double radius) {
        return radius >= 0 && x * x + y * y + z * z <= radius * radius;
    }

    /** Returns the angle, from 0 to 180, between a heading and a direction. */
    static double degreesOff(double facing, double x, double y) {
        double towards = x == 0 && y == 0 ? facing : StrictMath.atan2(y, x) * Numbers.DEGREES_IN_A_RADIAN;
        return Math.abs(Math.IEEEremainder(towards - facing, 360));
    }

    /** Returns the same angle for a direction that also goes up or down. */
    static double degreesOff(double facing, double x, double y, double rise) {
        if (rise == 0) {
            return degreesOff(facing, x, y);
        }
        double cos = StrictMath.cos(facing * Numbers.RADIANS_IN_A_DEGREE);
        double sin = StrictMath.sin(facing * Numbers.RADIANS_IN_A_DEGREE);
        double aside = y * cos - x * sin;
        return StrictMath.atan2(Math.sqrt(aside * aside + rise * rise), x * cos + y * sin)
                * Numbers.DEGREES_IN_A_RADIAN;
    }
}
