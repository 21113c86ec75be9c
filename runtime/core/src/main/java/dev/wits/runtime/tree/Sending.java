package dev.wits.runtime.tree;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.Event;
import dev.wits.runtime.engine.EventTypes;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.Post;
import dev.wits.runtime.engine.Slot;
import dev.wits.runtime.engine.Spot;
import dev.wits.runtime.engine.Value;
import dev.wits.schema.expression.Expr;
import dev.wits.schema.project.Node;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An event, its data and its address, as a {@code Send} in a tree or a test gives them. */
public final class Sending {
    private static final FaultException NO_ENTITY =
            new FaultException("To is null or a place, so the event cannot be sent; check that it is an entity first");

    private final String name;
    private final EventTypes.Type type;
    private final boolean toTeam;
    private final @Nullable Value to;
    private final Slot[] fields;
    private final Value[] values;

    /** Links a send whose arguments are all the event's parameters, by name. */
    public Sending(Node send, EventTypes types, Map<String, Value> arguments, Function<Expr, Value> link) {
        this.name = send.text("Event");
        this.type = types.named(name);
        this.toTeam = send.text("To").equals("Team");
        this.to = send.value("To") instanceof Expr.Word ? null : link.apply(send.value("To"));
        this.fields = arguments.keySet().stream().map(type::field).toArray(Slot[]::new);
        this.values = arguments.values().toArray(Value[]::new);
    }

    /** Sends the event. After a fault, nobody receives it. */
    public void send(LiveAgent agent) {
        send(agent, agent.entity());
    }

    /** Sends it in the name of another, or of nobody, as a test may. */
    public void send(LiveAgent agent, @Nullable LiveEntity sender) {
        Post post = agent.simulation().post();
        Event event = post.draft(name, type, sender);
        for (int i = 0; i < fields.length; i++) {
            fields[i].assign(event, values[i], agent);
        }
        if (toTeam) {
            post.sendToTeam(agent, event);
        } else if (to == null) {
            post.sendToSelf(agent, event);
        } else {
            post.send(agent, event, entity(to.spot(agent)));
        }
    }

    private static LiveEntity entity(@Nullable Spot spot) {
        LiveEntity entity = spot == null ? null : spot.entity();
        if (entity == null) {
            throw NO_ENTITY;
        }
        return entity;
    }
}
