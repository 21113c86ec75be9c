package dev.wits.world.palette.steer;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.Status;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.RunningState;
import dev.wits.world.steer.SteeringBehavior;
import java.util.function.Function;
import java.util.function.Supplier;

/** An action that holds a steering behaviour for as long as it runs. The kit moves the body after the tick. */
final class SteeringAction<U extends SteeringBehavior> implements Action {
    static final String GROUP = "Steering";

    private final KitSetup setup;
    private final FloatValue speed;
    private final Update<U> update;
    private final FloatValue weight;
    private final IntValue priority;

    /** Each agent's steering behaviour, which is used again on each start. */
    private final Function<Agent, U> urges;

    private final RunningState<U> joined;

    /** Brings a steering behaviour's own settings up to date, and says whether its action goes on. */
    interface Update<U> {
        Status apply(Agent agent, U urge);
    }

    SteeringAction(KitSetup setup, Supplier<U> make, FloatValue speed, int usualPriority, Update<U> update) {
        this.setup = setup;
        this.speed = speed;
        this.update = update;
        this.weight = setup.ranged(
                "Weight",
                1,
                0,
                1000,
                "",
                "Its share in the blend of those that have its priority. With 0 it does nothing.");
        this.priority = setup.told(
                setup.node().integer("Priority", usualPriority),
                "Priority",
                "A higher one takes the acceleration that it needs first.");
        this.urges = setup.node().objectState(make);
        this.joined = new RunningState<>(setup, SteeringBehavior::save);
    }

    U urgeOf(Agent agent) {
        return urges.apply(agent);
    }

    @Override
    public void start(Agent agent) {
        urges.apply(agent)
                .join(setup.state(agent).steering.helmOf(setup.tracked(agent).requireWalker()));
        joined.put(agent, urges.apply(agent));
    }

    @Override
    public boolean resume(Agent agent) {
        return joined.resume(agent, (in, state, self) -> {
            U urge = urges.apply(agent);
            urge.restore(in, state.steering.helmOf(self.requireWalker()), state.ranks);
            return urge;
        });
    }

    @Override
    public Status tick(Agent agent) {
        U urge = urges.apply(agent);
        urge.owner().reportFault();
        urge.tune(weight.get(agent), priority.get(agent), speed.get(agent));
        return update.apply(agent, urge);
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        joined.take(agent).ifPresent(SteeringBehavior::drop);
    }
}
