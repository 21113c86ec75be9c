package dev.wits.runtime.scoring;

import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Body;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.ScoredCandidates;
import dev.wits.runtime.engine.observe.InputObserver.Source;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.BodyReader;
import dev.wits.runtime.expression.BuiltInNames;
import dev.wits.runtime.game.Bindings;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The inputs of considerations. Their subject is their {@code Target}, or else the candidate, or else the agent. */
final class ConsiderationInputs {
    private ConsiderationInputs() {}

    /** Measures one thing about a subject that exists. Nothing can be measured about one that does not. */
    private interface OfSubject {
        double measure(LiveAgent agent, MutableTarget subject);
    }

    static Value of(ScoringContext setting, @Nullable OptionHistory option) {
        if (!setting.builtIn().equals("Value")) {
            return by(measure(setting, option));
        }
        Value of = setting.value("Of");
        return of.type().isNumber() ? of : by(agent -> of.bool(agent) ? 1 : 0);
    }

    /** Makes a value that, unlike an expression, may be no number or an infinite one. */
    static Value by(ToDoubleFunction<LiveAgent> measure) {
        return new Value(ValueType.FLOAT) {
            @Override
            public double number(LiveAgent agent) {
                return measure.applyAsDouble(agent);
            }
        };
    }

    private static ToDoubleFunction<LiveAgent> measure(ScoringContext setting, @Nullable OptionHistory option) {
        return switch (setting.builtIn()) {
            case "Distance" -> about(setting, ConsiderationInputs::distance);
            case "LineOfSight" -> about(setting, (agent, subject) -> Filters.sees(agent, subject) ? 1 : 0);
            case "Facing" -> about(setting, (agent, subject) -> 1 - degreesOff(agent, subject) / 180);
            case "Rank" -> about(setting, (agent, subject) -> subject.body().rank());
            case "Role" -> role(setting, setting.value("Role"));
            case "Count" -> count(setting);
            case "Ratio" -> ratio(setting, setting.node().bindings().property(setting.word("Property")));
            case "History" -> option == null ? agent -> Double.NaN : option.history(setting.word("Measure"));
            case "Random" -> option == null ? LiveAgent::random : option.newDraw();
            default -> fromGame(setting);
        };
    }

    private static ToDoubleFunction<LiveAgent> fromGame(ScoringContext setting) {
        FloatValue input = setting.fromGame(Bindings::consideration);
        String type = setting.declared().name();
        return agent -> agent.isOverheard() ? agent.ask(Source.VALUE, type, () -> input.get(agent)) : input.get(agent);
    }

    private static ToDoubleFunction<LiveAgent> about(ScoringContext setting, OfSubject measure) {
        Value subject = setting.subject().orElseGet(BuiltInNames::self);
        return agent -> {
            MutableTarget spot = subject.spot(agent);
            return spot == null ? Double.NaN : measure.measure(agent, spot);
        };
    }

    private static double distance(LiveAgent agent, MutableTarget subject) {
        Body self = agent.entity().seen();
        double x = subject.x() - self.x();
        double y = subject.y() - self.y();
        double z = subject.z() - self.z();
        return Math.sqrt(x * x + y * y + z * z);
    }

    private static double degreesOff(LiveAgent agent, MutableTarget subject) {
        Body self = agent.entity().seen();
        Space space = agent.simulation().space;
        return Filters.degreesOff(
                self.facing(), subject.x() - self.x(), subject.ground(space) - (space.yIsUp() ? self.z() : self.y()));
    }

    private static ToDoubleFunction<LiveAgent> role(ScoringContext setting, Value role) {
        return about(setting, (agent, subject) -> subject.body().role().equals(role.text(agent)) ? 1 : 0);
    }

    private static ToDoubleFunction<LiveAgent> ratio(ScoringContext setting, BodyReader property) {
        OfSubject ratio = (agent, subject) -> subject.entity() == null
                ? Double.NaN
                : property.number(subject.body())
                        / property.number(agent.entity().seen());
        return about(setting, ratio);
    }

    private static ToDoubleFunction<LiveAgent> count(ScoringContext setting) {
        Value radius = setting.value("Radius");
        Filters filters = new Filters(setting);
        return about(setting, (agent, subject) -> {
            double x = subject.x();
            double y = subject.y();
            double z = subject.z();
            LiveEntity centre = subject.entity();
            double reach = radius.number(agent);
            ScoredCandidates near = agent.simulation().scoredPool.open();
            try {
                near.addNear(agent.simulation(), x, agent.simulation().space.ground(y, z), reach);
                int count = 0;
                for (int i = 0; i < near.size(); i++) {
                    MutableTarget other = near.get(i).spot;
                    boolean inside = other.entity() != centre
                            && Filters.isWithin(other.x() - x, other.y() - y, other.z() - z, reach);
                    count += inside && filters.pass(agent, other) ? 1 : 0;
                }
                return count;
            } finally {
                agent.simulation().scoredPool.close();
            }
        });
    }
}
