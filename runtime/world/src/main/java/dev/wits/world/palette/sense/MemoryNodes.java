package dev.wits.world.palette.sense;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.sense.Allegiance;
import dev.wits.world.sense.Fact;
import dev.wits.world.sense.Sense;
import dev.wits.world.sense.SensoryMemory;
import dev.wits.world.sense.TargetSnapshot;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.DebugMark;
import dev.wits.world.state.KitState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reading, sharing and dropping the facts in an agent's memory. */
public final class MemoryNodes {
    private static final String GROUP = "Memory";

    /** Less than the clock's microsecond. */
    private static final double ROUNDING = 1e-7;

    private MemoryNodes() {}

    /** The settings that narrow facts down. */
    private record Sieve(FloatValue atLeast, Function<Agent, Sense> by, FloatValue within) {
        static Sieve of(KitSetup setup) {
            return new Sieve(
                    setup.share("AtLeast", 0, "The least confidence that counts."),
                    setup.choice("By", Sense.ANY, "The sense that must have had news of them."),
                    setup.duration("Within", 0, "How lately it must have had that news; with 0s, at any time."));
        }

        Predicate<Fact> test(Agent agent, double now) {
            double least = atLeast.get(agent);
            Sense sense = by.apply(agent);
            double lately = within.get(agent);
            double oldest = lately == 0 ? Double.MAX_VALUE : lately + ROUNDING;
            return fact -> fact.confidence(now) >= least && fact.age(sense, now) <= oldest;
        }
    }

    public static Action recall(KitSetup setup) {
        setup.explainInstant(
                GROUP,
                "the surest fact, into {Into}",
                "Finds whom it is surest of, and of those the nearest. With nobody, it gives null and 0, and fails.");
        TargetKey into = setup.targetOut("Into", "The variable that gets who it is.");
        TargetKey place = setup.targetOut("Place", "The variable that gets where they were last known to be.");
        FloatKey confidence = setup.numberOut("Confidence", "The variable that gets how sure it is, from 0 to 1.");
        Sieve sieve = Sieve.of(setup);
        return agent -> {
            TrackedBody self = setup.tracked(agent);
            double now = setup.state(agent).time();
            Optional<Fact> surest = memory(setup, agent)
                    .facts(now)
                    .filter(sieve.test(agent, now))
                    .min(Comparator.comparingDouble((Fact fact) -> -fact.confidence(now))
                            .thenComparingDouble(fact -> self.spot().distanceTo(fact.place())));
            into.set(agent, surest.map(fact -> fact.subject().entity()).orElse(null));
            confidence.set(agent, surest.map(fact -> fact.confidence(now)).orElse(0.0));
            return KitSetup.store(agent, place, surest.map(Fact::place).orElse(null), "It remembers nothing that fits");
        };
    }

    public static Action tell(KitSetup setup) {
        setup.explainInstant(
                GROUP,
                "allies within {Radius}",
                "Passes its facts on to allies. Fails if it has none, or nobody is in reach.");
        FloatValue radius = setup.amount("Radius", 15, "m", "How far its voice or radio carries, through walls too.");
        FloatValue trust = setup.share("Trust", 0.7, "The share of its confidence that they take on.");
        Sieve sieve = Sieve.of(setup);
        return agent -> {
            KitState state = setup.state(agent);
            TrackedBody self = setup.tracked(agent);
            List<Fact> news = memory(setup, agent)
                    .facts(state.time())
                    .filter(sieve.test(agent, state.time()))
                    .toList();
            List<TrackedBody> allies = news.isEmpty()
                    ? List.of()
                    : state.proximity.inOrderAround(self.spot(), radius.get(agent)).stream()
                            .filter(other -> Allegiance.ALLIES.includes(self, other)
                                    && other.entity().agent() != null)
                            .toList();
            double share = trust.get(agent);
            for (TrackedBody ally : allies) {
                news.stream()
                        .filter(fact -> !fact.subject().equals(ally))
                        .forEach(fact -> state.senses.memoryOf(ally).hearOf(fact, share, state.time()));
                state.leave(DebugMark.Kind.TELLING, self, self.spot(), ally.spot(), 0);
            }
            return !allies.isEmpty() ? Status.SUCCESS : agent.fail("No ally is near enough");
        };
    }

    public static Action forget(KitSetup setup) {
        setup.explainInstant(GROUP, "{Whom}", "Drops what it knows of someone.");
        TargetValue whom = setup.target("Whom", "The one to forget.");
        return agent -> {
            TrackedBody subject = setup.pawnOf(whom, agent);
            if (subject != null) {
                memory(setup, agent).forget(subject);
            }
            return Status.SUCCESS;
        };
    }

    public static BoolValue remembered(KitSetup setup) {
        setup.explain(GROUP, "is remembered", "Passes those that the agent has a fact about.");
        Sieve sieve = Sieve.of(setup);
        TargetValue subject = setup.node().subject();
        return agent -> {
            Fact fact = factAbout(setup, subject, agent);
            return fact != null && sieve.test(agent, setup.state(agent).time()).test(fact);
        };
    }

    public static FloatValue confidenceConsideration(KitSetup setup) {
        setup.explain(GROUP, "how sure it is", "How sure the agent is of where they are, from 0 to 1.");
        return confidence(setup, setup.node().subject());
    }

    public static FloatValue confidenceFunction(KitSetup setup) {
        setup.node().help("How sure the agent is of where someone is, from 0 to 1.");
        return confidence(setup, setup.target("who", "The one in question."));
    }

    private static FloatValue confidence(KitSetup setup, TargetValue who) {
        return agent -> {
            TrackedBody subject = setup.pawnOf(who, agent);
            return subject == null ? 0 : confidence(setup.state(agent), setup.tracked(agent), subject);
        };
    }

    static double confidence(KitState state, TrackedBody self, TrackedBody subject) {
        Fact fact = state.senses.memoryOf(self).about(subject, state.time());
        return fact == null ? 0 : fact.confidence(state.time());
    }

    public static TargetValue lastKnownTarget(KitSetup setup) {
        setup.explain(
                GROUP,
                "where {Who} was last known",
                "Where the agent last knew someone to be, or null once it has forgotten.");
        return lastKnown(setup, setup.target("Who", "The one in question."));
    }

    public static TargetValue lastKnownFunction(KitSetup setup) {
        setup.node().help("Where the agent last knew someone to be, or null once it has forgotten.");
        return lastKnown(setup, setup.target("who", "The one in question."));
    }

    private static TargetValue lastKnown(KitSetup setup, TargetValue who) {
        return agent -> {
            Fact fact = factAbout(setup, who, agent);
            return fact == null ? null : TargetSnapshot.at(agent, fact.place());
        };
    }

    private static @Nullable Fact factAbout(KitSetup setup, TargetValue who, Agent agent) {
        TrackedBody subject = setup.pawnOf(who, agent);
        return subject == null
                ? null
                : memory(setup, agent).about(subject, setup.state(agent).time());
    }

    private static SensoryMemory memory(KitSetup setup, Agent agent) {
        return setup.state(agent).senses.memoryOf(setup.tracked(agent));
    }
}
