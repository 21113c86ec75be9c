package dev.wits.world.palette.move;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Control;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Status;
import dev.wits.world.body.LinkKind;
import dev.wits.world.move.LinkHandler;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.RunningState;
import java.util.function.Function;

/** Runs its child at each link of one kind that any of its agent's walks comes to, while that walk waits. */
public final class OnLink implements Control {
    private final KitSetup setup;
    private final Function<Agent, LinkKind> kind;
    private final RunningState<LinkHandler> handlers;

    public OnLink(KitSetup setup) {
        this.setup = setup.explain(
                PathAction.GROUP,
                "{Kind}",
                "Runs its child at each link of a kind that a walk beside it comes to. If that fails, so does the walk. It never ends.");
        setup.node().decorator().endless();
        kind = setup.choice("Kind", LinkKind.JUMP_DOWN, "The kind of link.");
        handlers = new RunningState<>(setup, LinkHandler::save);
    }

    @Override
    public void start(Agent agent) {
        handlers.put(agent, setup.state(agent).pathService.crossings.handle(setup.tracked(agent), kind.apply(agent)));
    }

    @Override
    public boolean resume(Agent agent) {
        return handlers.resume(
                agent, (in, state, self) -> state.pathService.crossings.restoreHandler(in, self, state.ranks));
    }

    @Override
    public Status tick(Agent agent, Children children) {
        LinkHandler handler = handlers.get(agent);
        boolean isWanted = handler.crossing() != null;
        if (children.size() > 0 && (handler.takeFresh() || !isWanted)) {
            children.abort(agent, 0);
        }
        if (isWanted) {
            Status status = children.size() > 0 ? children.tick(agent, 0) : Status.SUCCESS;
            if (status != Status.RUNNING) {
                handler.finish(status == Status.SUCCESS);
            }
        }
        return Status.RUNNING;
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        handlers.take(agent).ifPresent(LinkHandler::withdraw);
    }
}
