package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.Status;
import dev.wits.world.steer.Urge;
import java.util.function.Function;
import java.util.function.Supplier;

/** An action that holds an urge for as long as it runs. The kit moves the body after the tick. */
final class Urging<U extends Urge> implements Action {
    static final String GROUP = "Steering";

    private final Form form;
    private final FloatValue speed;
    private final Update<U> update;
    private final FloatValue weight;
    private final IntValue priority;

    /** Each agent's urge, which is used again on each start. */
    private final Function<Agent, U> urges;

    private final Held<U> joined;

    /** Brings an urge's own settings up to date, and says whether its action goes on. */
    interface Update<U> {
        Status apply(Agent agent, U urge);
    }

    Urging(Form form, Supplier<U> make, FloatValue speed, int usualPriority, Update<U> update) {
        this.form = form;
        this.speed = speed;
        this.update = update;
        this.weight = form.ranged(
                "Weight",
                1,
                0,
                1000,
                "",
                "Its share in the blend of those that have its priority. With 0 it does nothing.");
        this.priority = form.told(
                form.node().integer("Priority", usualPriority),
                "Priority",
                "A higher one takes the acceleration that it needs first.");
        this.urges = form.node().objectState(make);
        this.joined = new Held<>(form, Urge::save);
    }

    U urgeOf(Agent agent) {
        return urges.apply(agent);
    }

    @Override
    public void start(Agent agent) {
        urges.apply(agent)
                .join(form.scene(agent).steering.helmOf(form.pawn(agent).requireWalker()));
        joined.put(agent, urges.apply(agent));
    }

    @Override
    public boolean resume(Agent agent) {
        return joined.resume(agent, (in, scene, self) -> {
            U urge = urges.apply(agent);
            urge.restore(in, scene.steering.helmOf(self.requireWalker()), scene.ranks);
            return urge;
        });
    }

    @Override
    public Status tick(Agent agent) {
        U urge = urges.apply(agent);
        urge.tune(weight.get(agent), priority.get(agent), speed.get(agent));
        return update.apply(agent, urge);
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        joined.take(agent).ifPresent(Urge::drop);
    }
}
