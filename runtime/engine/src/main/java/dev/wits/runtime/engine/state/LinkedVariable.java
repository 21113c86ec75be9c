package dev.wits.runtime.engine.state;

import dev.wits.program.expression.Variable.Home;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.observe.AgentObservers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A linked variable. */
public final class LinkedVariable extends Value {
    private final String name;
    private final Home home;
    private final boolean own;
    private final StoreSlot slot;

    /** Makes a variable or, with no name, a node's private state, which observers are not told about. */
    public LinkedVariable(String name, Home home, StoreSlot slot) {
        super(slot.type());
        this.name = name;
        this.home = home;
        this.own = home != Home.TEAM && home != Home.WORLD;
        this.slot = slot;
    }

    public String name() {
        return name;
    }

    public Home home() {
        return home;
    }

    public StoreSlot slot() {
        return slot;
    }

    private Store store(LiveAgent agent) {
        return own ? agent : agent.owner(home);
    }

    @Override
    public boolean bool(LiveAgent agent) {
        return slot.bool(store(agent));
    }

    @Override
    public int whole(LiveAgent agent) {
        return slot.whole(store(agent));
    }

    @Override
    public double number(LiveAgent agent) {
        return slot.number(store(agent));
    }

    @Override
    public @Nullable String text(LiveAgent agent) {
        return slot.text(store(agent));
    }

    @Override
    public @Nullable MutableTarget spot(LiveAgent agent) {
        return slot.spot(store(agent), agent.scratch());
    }

    @Override
    public List<?> items(LiveAgent agent) {
        return slot.items(store(agent));
    }

    @Override
    public @Nullable Object object(LiveAgent agent) {
        return slot.object(store(agent));
    }

    public void assign(LiveAgent agent, Value value) {
        tell(agent, slot.assign(store(agent), value, agent));
    }

    public void setBool(LiveAgent agent, boolean value) {
        tell(agent, slot.setBool(store(agent), value));
    }

    public void setWhole(LiveAgent agent, int value) {
        tell(agent, slot.setWhole(store(agent), value));
    }

    public void setNumber(LiveAgent agent, double value) {
        tell(agent, slot.setNumber(store(agent), value));
    }

    public void setText(LiveAgent agent, String value) {
        if (type().isEnum() && !type().values().contains(value)) {
            throw new IllegalArgumentException(
                    "'" + value + "' is not " + type().withArticle() + "; use one of " + type().values());
        }
        tell(agent, slot.setRef(store(agent), value));
    }

    public void setEntity(LiveAgent agent, @Nullable LiveEntity value) {
        tell(agent, slot.setRef(store(agent), value));
    }

    public void setObject(LiveAgent agent, @Nullable Object value) {
        tell(agent, slot.setObject(store(agent), value));
    }

    /** Gives it a list, which must not be changed afterwards. */
    public void setItems(LiveAgent agent, List<?> items) {
        tell(agent, slot.setRef(store(agent), items));
    }

    public void setPlace(LiveAgent agent, double x, double y, double z) {
        tell(agent, slot.setPlace(store(agent), x, y, z));
    }

    public void setSpot(LiveAgent agent, MutableTarget spot) {
        tell(agent, slot.setSpot(store(agent), spot));
    }

    /** Returns its value as a list would hold it. */
    public @Nullable Object item(LiveAgent agent) {
        return slot.item(store(agent));
    }

    /** Gives it such a value. Unless its agent is watched, that allocates nothing. */
    public void put(LiveAgent agent, @Nullable Object item) {
        boolean changed = agent.isWatched() && !ListElements.same(item(agent), item);
        pretend(agent, item);
        tell(agent, changed);
    }

    /** Gives it such a value and tells nobody, for a planner that will put the old one back. */
    public void pretend(LiveAgent agent, @Nullable Object item) {
        slot.setConstant(store(agent), item);
    }

    private void tell(LiveAgent agent, boolean changed) {
        AgentObservers observers = agent.observers;
        if (observers != null && changed && !name.isEmpty() && !agent.simulation().imagining) {
            observers.changed(agent, this);
        }
    }
}
