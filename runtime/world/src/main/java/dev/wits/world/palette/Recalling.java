package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.scene.Scene;
import dev.wits.world.scene.Trace;
import dev.wits.world.sense.Allegiance;
import dev.wits.world.sense.Fact;
import dev.wits.world.sense.Memory;
import dev.wits.world.sense.Sense;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reading, sharing and dropping the facts in an agent's memory. */
final class Recalling {
    private static final String GROUP = "Memory";

    /** Less than the clock's microsecond. */
    private static final double ROUNDING = 1e-7;

    private Recalling() {}

    /** The settings that narrow facts down. */
    private record Sieve(FloatValue atLeast, Function<Agent, Sense> by, FloatValue within) {
        static Sieve of(Form form) {
            return new Sieve(
                    form.share("AtLeast", 0, "The least confidence that counts."),
                    form.choice("By", Sense.ANY, "The sense that must have had news of them."),
                    form.duration("Within", 0, "How lately it must have had that news; with 0s, at any time."));
        }

        Predicate<Fact> test(Agent agent, double now) {
            double least = atLeast.get(agent);
            Sense sense = by.apply(agent);
            double lately = within.get(agent);
            double oldest = lately == 0 ? Double.MAX_VALUE : lately + ROUNDING;
            return fact -> fact.confidence(now) >= least && fact.age(sense, now) <= oldest;
        }
    }

    static Action recall(Form form) {
        form.explainInstant(
                GROUP,
                "the surest fact, into {Into}",
                "Finds whom it is surest of, and of those the nearest. With nobody, it gives null and 0, and fails.");
        TargetKey into = form.targetOut("Into", "The variable that gets who it is.");
        TargetKey place = form.targetOut("Place", "The variable that gets where they were last known to be.");
        FloatKey confidence = form.numberOut("Confidence", "The variable that gets how sure it is, from 0 to 1.");
        Sieve sieve = Sieve.of(form);
        return agent -> {
            Pawn self = form.pawn(agent);
            double now = form.scene(agent).time();
            Optional<Fact> surest = memory(form, agent)
                    .facts(now)
                    .filter(sieve.test(agent, now))
                    .min(Comparator.comparingDouble((Fact fact) -> -fact.confidence(now))
                            .thenComparingDouble(fact -> self.spot().distanceTo(fact.place())));
            into.set(agent, surest.map(fact -> fact.subject().entity()).orElse(null));
            confidence.set(agent, surest.map(fact -> fact.confidence(now)).orElse(0.0));
            return Form.store(agent, place, surest.map(Fact::place).orElse(null), "It remembers nothing that fits");
        };
    }

    static Action tell(Form form) {
        form.explainInstant(
                GROUP,
                "allies within {Radius}",
                "Passes its facts on to allies. Fails if it has none, or nobody is in reach.");
        FloatValue radius = form.amount("Radius", 15, "m", "How far its voice or radio carries, through walls too.");
        FloatValue trust = form.share("Trust", 0.7, "The share of its confidence that they take on.");
        Sieve sieve = Sieve.of(form);
        return agent -> {
            Scene scene = form.scene(agent);
            Pawn self = form.pawn(agent);
            List<Fact> news = memory(form, agent)
                    .facts(scene.time())
                    .filter(sieve.test(agent, scene.time()))
                    .toList();
            List<Pawn> allies = news.isEmpty()
                    ? List.of()
                    : scene.vicinity.inOrderAround(self.spot(), radius.get(agent)).stream()
                            .filter(other -> Allegiance.ALLIES.includes(self, other)
                                    && other.entity().agent() != null)
                            .toList();
            double share = trust.get(agent);
            for (Pawn ally : allies) {
                news.stream()
                        .filter(fact -> !fact.subject().equals(ally))
                        .forEach(fact -> scene.senses.memoryOf(ally).hearOf(fact, share, scene.time()));
                scene.leave(Trace.Kind.TELLING, self, self.spot(), ally.spot(), 0);
            }
            return !allies.isEmpty() ? Status.SUCCESS : agent.fail("No ally is near enough");
        };
    }

    static Action forget(Form form) {
        form.explainInstant(GROUP, "{Whom}", "Drops what it knows of someone.");
        TargetValue whom = form.target("Whom", "The one to forget.");
        return agent -> {
            Pawn subject = form.pawnOf(whom, agent);
            if (subject != null) {
                memory(form, agent).forget(subject);
            }
            return Status.SUCCESS;
        };
    }

    static BoolValue remembered(Form form) {
        form.explain(GROUP, "is remembered", "Passes those that the agent has a fact about.");
        Sieve sieve = Sieve.of(form);
        TargetValue subject = form.node().subject();
        return agent -> {
            Fact fact = factAbout(form, subject, agent);
            return fact != null && sieve.test(agent, form.scene(agent).time()).test(fact);
        };
    }

    static FloatValue confidenceConsideration(Form form) {
        form.explain(GROUP, "how sure it is", "How sure the agent is of where they are, from 0 to 1.");
        return confidence(form, form.node().subject());
    }

    static FloatValue confidenceFunction(Form form) {
        form.node().help("How sure the agent is of where someone is, from 0 to 1.");
        return confidence(form, form.target("who", "The one in question."));
    }

    private static FloatValue confidence(Form form, TargetValue who) {
        return agent -> {
            Pawn subject = form.pawnOf(who, agent);
            return subject == null ? 0 : confidence(form.scene(agent), form.pawn(agent), subject);
        };
    }

    static double confidence(Scene scene, Pawn self, Pawn subject) {
        Fact fact = scene.senses.memoryOf(self).about(subject, scene.time());
        return fact == null ? 0 : fact.confidence(scene.time());
    }

    static TargetValue lastKnownTarget(Form form) {
        form.explain(
                GROUP,
                "where {Who} was last known",
                "Where the agent last knew someone to be, or null once it has forgotten.");
        return lastKnown(form, form.target("Who", "The one in question."));
    }

    static TargetValue lastKnownFunction(Form form) {
        form.node().help("Where the agent last knew someone to be, or null once it has forgotten.");
        return lastKnown(form, form.target("who", "The one in question."));
    }

    private static TargetValue lastKnown(Form form, TargetValue who) {
        return agent -> {
            Fact fact = factAbout(form, who, agent);
            return fact == null ? null : Place.of(fact.place());
        };
    }

    private static @Nullable Fact factAbout(Form form, TargetValue who, Agent agent) {
        Pawn subject = form.pawnOf(who, agent);
        return subject == null
                ? null
                : memory(form, agent).about(subject, form.scene(agent).time());
    }

    private static Memory memory(Form form, Agent agent) {
        return form.scene(agent).senses.memoryOf(form.pawn(agent));
    }
}
