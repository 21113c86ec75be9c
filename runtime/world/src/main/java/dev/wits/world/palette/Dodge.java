package dev.wits.world.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.geometry.Arrow;
import dev.wits.world.ground.Contact;
import dev.wits.world.ground.Rays;
import java.util.stream.Stream;

final class Dodge extends Walking {
    private final TargetValue from;
    private final FloatValue distance;

    Dodge(Form form) {
        this(form, form.target("From", "Where the shot or the charge comes from."));
    }

    private Dodge(Form form, TargetValue from) {
        super(form, 6);
        form.explain(
                Aiming.GROUP,
                "{Distance} out of the line from {From}",
                "Steps sideways out of a line of attack, against the way it was going if it can. Fails if walls are on both sides.");
        this.from = from;
        this.distance = form.amount("Distance", 1.5, "m", "How far it steps.");
    }

    @Override
    public void start(Agent agent) {
        super.start(agent);
        Spot threat = Form.spotOf(from, agent);
        if (threat == null) {
            return;
        }
        Pawn self = form.pawn(agent);
        Arrow aside = Arrow.along(threat.headingTo(self.spot()) + 90, distance.get(agent));
        // A shooter leads its target, so the safer side is the one that it was leaving.
        double going = aside.dot(Arrow.velocityOf(self));
        int first = going > 0 || (going == 0 && agent.random() < 0.5) ? -1 : 1;
        Stream.of(aside.times(first), aside.times(-first))
                .map(step -> step.from(self.spot()))
                .filter(place -> Rays.sees(form.ground(agent), self.spot(), place)
                        && Contact.fits(form.ground(agent), place, self.radius()))
                .findFirst()
                .ifPresent(walk(agent)::headFor);
    }
}
