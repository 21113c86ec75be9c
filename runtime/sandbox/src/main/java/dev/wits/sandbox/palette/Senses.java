package dev.wits.sandbox.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.world.level.Spot;
import java.util.Optional;

/** The actions, conditions and functions of seeing and being heard that keep no state. */
final class Senses {
    private static final String GROUP = "Senses";

    private Senses() {}

    static Action findEnemy(Setup node) {
        node.help("Finds the nearest one in sight who is on another side. With none, it gives null and fails.")
                .summary("in sight, into {Into}")
                .group(GROUP)
                .instant();
        TargetKey into = Targets.into(node, "The variable that gets the enemy.");
        return agent -> {
            Optional<Actor> enemy = Arena.of(agent).nearestEnemySeenBy(Actor.of(agent));
            into.set(agent, enemy.map(Actor::entity).orElse(null));
            return Status.of(enemy.isPresent());
        };
    }

    static Action lookAt(Setup node) {
        node.help("Turns to face someone or somewhere. Fails if there is no target.")
                .summary("towards {At}")
                .group(GROUP);
        TargetValue at = Targets.required(node, "At", "What to face.");
        return agent -> {
            Spot place = Targets.spotOf(at, agent);
            if (place == null) {
                return Status.FAILURE;
            }
            return Actor.of(agent).face(place, agent.deltaTime()) ? Status.SUCCESS : Status.RUNNING;
        };
    }

    static Action makeNoise(Setup node) {
        node.help("Sends the noise event to everyone else in earshot, through walls too.")
                .summary("heard within {Radius}")
                .group(GROUP)
                .instant();
        FloatValue radius = Amounts.of(node, "Radius", 10, "m", "How far it is heard.");
        return agent -> {
            Arena.of(agent).makeNoise(Actor.of(agent), radius.get(agent));
            return Status.SUCCESS;
        };
    }

    static BoolValue canSee(Setup node) {
        node.help("Is true if a target is in the sight cone, with no wall between.")
                .summary("{What} is in sight")
                .group(GROUP);
        TargetValue what = Targets.required(node, "What", "Whom or what to look for.");
        return agent -> {
            Spot place = Targets.spotOf(what, agent);
            return place != null && Arena.of(agent).sees(Actor.of(agent), place);
        };
    }

    static BoolValue wallBetween(Setup call) {
        call.help("Is true if a wall hides one target from the other, and false if either is null.");
        TargetValue from = Targets.required(call, "from", "One end of the line.");
        TargetValue to = Targets.required(call, "to", "The other end.");
        return agent -> {
            Spot start = Targets.spotOf(from, agent);
            Spot end = Targets.spotOf(to, agent);
            return start != null && end != null && !Arena.of(agent).level().hasLineOfSight(start, end);
        };
    }

    static BoolValue canReach(Setup node) {
        node.help("Is true if there is a way to walk to a target.")
                .summary("there is a way to {To}")
                .group("Moving");
        TargetValue to = Targets.required(node, "To", "Where it would go.");
        return agent -> {
            Spot place = Targets.spotOf(to, agent);
            return place != null
                    && Arena.of(agent).paths().connects(Actor.of(agent).spot(), place);
        };
    }
}
