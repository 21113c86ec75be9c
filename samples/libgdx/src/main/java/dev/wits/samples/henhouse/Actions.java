package dev.wits.samples.henhouse;

import dev.wits.Library;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;

/** What the game lets designers use. */
final class Actions {
    private static final double ARRIVED = 0.8;
    private static final double STROLL = 3;

    private Actions() {}

    static Library.Builder builder() {
        return Library.builder()
                .action("RunTo", Actions::runTo)
                .action("RunFrom", Actions::runFrom)
                .action("Stroll", Actions::stroll)
                .action("Bite", Actions::bite);
    }

    private static Action runTo(Setup node) {
        TargetValue to = node.target("To");
        FloatValue speed = speedOf(node);
        node.help("Runs until it reaches a target.").summary("to {To} at {Speed}");
        return agent -> {
            Target target = to.get(agent);
            return target == null ? Status.FAILURE : approach(agent, target.x(), target.y(), speed);
        };
    }

    private static Action runFrom(Setup node) {
        TargetValue from = node.target("From");
        FloatValue speed = speedOf(node);
        node.help("Runs away from a target, until it is aborted.").summary("from {From} at {Speed}");
        return agent -> {
            Target threat = from.get(agent);
            if (threat == null) {
                return Status.SUCCESS;
            }
            Animal self = agent.body(Animal.class);
            self.step(self.x() - threat.x(), self.y() - threat.y(), speed.get(agent) * agent.deltaTime());
            return Status.RUNNING;
        };
    }

    private static Action stroll(Setup node) {
        FloatValue speed = speedOf(node);
        FloatKey goalX = node.floatState();
        FloatKey goalY = node.floatState();
        node.help("Walks to some place nearby.").summary("at {Speed}");
        return new Action() {
            @Override
            public void start(Agent agent) {
                Animal self = agent.body(Animal.class);
                goalX.set(agent, near(self.x(), Yard.WIDTH, agent));
                goalY.set(agent, near(self.y(), Yard.HEIGHT, agent));
            }

            @Override
            public Status tick(Agent agent) {
                return approach(agent, goalX.get(agent), goalY.get(agent), speed);
            }
        };
    }

    private static Action bite(Setup node) {
        node.instant().help("Costs the fox a life, and sends it back to its den.");
        return agent -> {
            agent.world(Yard.class).biteTheFox();
            return Status.SUCCESS;
        };
    }

    private static FloatValue speedOf(Setup node) {
        FloatValue speed = node.number("Speed", 2);
        node.describe("Speed").unit("m/s").range(0, 20);
        return speed;
    }

    private static double near(double place, double limit, Agent agent) {
        return Math.max(1, Math.min(limit - 1, place + STROLL * (2 * agent.random() - 1)));
    }

    private static Status approach(Agent agent, double x, double y, FloatValue speed) {
        Animal self = agent.body(Animal.class);
        self.step(x - self.x(), y - self.y(), speed.get(agent) * agent.deltaTime());
        return self.distanceTo(x, y) < ARRIVED ? Status.SUCCESS : Status.RUNNING;
    }
}
