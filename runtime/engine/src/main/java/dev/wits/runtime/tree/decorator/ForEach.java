package dev.wits.runtime.tree.decorator;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.expression.Variable.Home;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.ScoredCandidates;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.scoring.LinkedTargets;
import dev.wits.runtime.scoring.ScoringContext;
import dev.wits.runtime.tree.NodeContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs its child for each item of a list, or for all that a target finds. It takes the items when it starts. */
public final class ForEach extends Task {
    private static final int MOST_ITEMS = 100_000;
    private static final FaultException TOO_MANY_ITEMS = new FaultException(
            "this ForEach and those around it would take more than 100,000 items in one tick; use fewer, or put a Wait inside");
    private static final int BEFORE_THE_FIRST = -1;

    private final LinkedVariable into;

    /** Holds the variable's value while it is suspended, since what interrupts it may use that variable too. */
    private final LinkedVariable setAside;

    /** A list, or {@link LinkedTargets}. */
    private final Value source;

    /** The agent's ref that holds the list, or the array that it copies a target's finds into again and again. */
    private final int items;

    private final int count;
    private final int position;

    public ForEach(NodeContext node) {
        super(node.basis());
        this.into = (LinkedVariable) node.value("Into");
        this.setAside = new LinkedVariable(
                "",
                Home.LOCAL,
                node.allocator().slot("item", into.type(), into.type().zero()));
        this.source = node.source().find("In").isPresent()
                ? node.value("In")
                : LinkedTargets.of(new ScoringContext(node, node.source())
                        .part(ScoringParts.TARGET)
                        .orElseThrow());
        this.items = node.allocator().layout().oneRef();
        this.count = node.allocator().layout().ints(2);
        this.position = count + 1;
        node.allocator().keep("items", this::saveItems, this::restoreItems);
    }

    @Override
    protected void start(LiveAgent agent) {
        agent.ints[position] = BEFORE_THE_FIRST;
        if (source instanceof LinkedTargets target) {
            takeFinds(agent, target);
        } else {
            takeList(agent, source.items(agent));
        }
    }

    private void takeList(LiveAgent agent, List<?> list) {
        agent.refs[items] = list;
        agent.ints[count] = list.size();
    }

    private void takeFinds(LiveAgent agent, LinkedTargets target) {
        ScoredCandidates found = agent.simulation().scoredPool.open();
        try {
            target.findAll(agent, found);
            MutableTarget[] spots = spotsFor(agent, found.size());
            for (int i = 0; i < found.size(); i++) {
                spots[i].like(found.get(i).spot);
            }
            agent.ints[count] = found.size();
        } finally {
            agent.simulation().scoredPool.close();
        }
    }

    private MutableTarget[] spotsFor(LiveAgent agent, int needed) {
        if (agent.refs[items] instanceof MutableTarget[] spots && spots.length >= needed) {
            return spots;
        }
        MutableTarget[] spots = new MutableTarget[needed + needed / 2];
        for (int i = 0; i < spots.length; i++) {
            spots[i] = new MutableTarget();
        }
        agent.refs[items] = spots;
        return spots;
    }

    @Override
    protected Status run(LiveAgent agent) {
        LiveSimulation simulation = agent.simulation();
        if (simulation.forEachDepth++ == 0) {
            simulation.forEachItems = 0;
        }
        try {
            Status status = agent.ints[position] == BEFORE_THE_FIRST ? Status.SUCCESS : children[0].tick(agent);
            while (status == Status.SUCCESS && moveOn(agent)) {
                status = children[0].tick(agent);
            }
            return status;
        } finally {
            simulation.forEachDepth--;
        }
    }

    /** Puts the next item that is still there into the variable, and returns false if none is left. */
    private boolean moveOn(LiveAgent agent) {
        while (++agent.ints[position] < agent.ints[count]) {
            if (++agent.simulation().forEachItems > MOST_ITEMS) {
                throw TOO_MANY_ITEMS;
            }
            Object item = itemAt(agent, agent.ints[position]);
            if (item instanceof MutableTarget place) {
                into.setSpot(agent, place);
                return true;
            } else if (item instanceof LiveEntity entity ? entity.exists() : item != null) {
                into.put(agent, item);
                return true;
            }
        }
        return false;
    }

    /** Returns an item as a list holds it, except that a place which a target has found stays a spot. */
    private @Nullable Object itemAt(LiveAgent agent, int index) {
        if (agent.refs[items] instanceof MutableTarget[] spots) {
            return spots[index].entity() == null ? spots[index] : spots[index].entity();
        }
        return ((List<?>) requireNonNull(agent.refs[items])).get(index);
    }

    @Override
    protected void release(LiveAgent agent) {
        setAside.assign(agent, into);
    }

    @Override
    protected void postpone(LiveAgent agent, long micros) {
        into.assign(agent, setAside);
    }

    @Override
    protected void stop(LiveAgent agent, Ending ending) {
        agent.ints[count] = 0;
        if (agent.refs[items] instanceof List) {
            agent.refs[items] = null;
        }
    }

    /** A save holds the variable, the item at work and those after it. */
    private Object saveItems(LiveAgent agent) {
        List<@Nullable Object> left = new ArrayList<>();
        for (int i = Math.max(0, agent.ints[position]); i < agent.ints[count]; i++) {
            Object item = itemAt(agent, i);
            left.add(item instanceof MutableTarget place ? ListElements.of(place) : item);
        }
        return List.of(variable(), left);
    }

    private boolean restoreItems(LiveAgent agent, Object saved) {
        List<?> pair = (List<?>) saved;
        List<?> left = (List<?>) pair.get(1);
        boolean fits = variable().equals(pair.get(0))
                && (!into.type().isEnum() || into.type().values().containsAll(left));
        takeList(agent, fits ? left : List.of());
        agent.ints[position] = 0;
        return fits;
    }

    private String variable() {
        return into.type() + " " + into.name();
    }
}
