package dev.wits.runtime.tree;

import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.EventRouter;
import dev.wits.runtime.engine.event.EventTypes;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.StoreSlot;
import dev.wits.runtime.engine.state.Value;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An event, its data and its address, as a {@code Send} in a tree or a test gives them. */
public final class OutgoingEvent {
    private static final FaultException NO_ENTITY =
            new FaultException("To is null or a place, so the event cannot be sent; check that it is an entity first");

    private final String name;
    private final EventTypes.Type type;
    private final boolean toTeam;
    private final boolean toMachine;
    private final @Nullable Value to;
    private final @Nullable Value after;
    private final @Nullable Value key;
    private final StoreSlot[] fields;
    private final Value[] values;

    /** Links a {@code Send}. What it leaves out takes the event's defaults. */
    public OutgoingEvent(CompiledNode send, LinkedBehaviors library, Function<Expr, Value> link) {
        this.name = send.text("Event");
        this.type = library.events().named(name);
        List<Parameter> parameters = library.palette()
                .type(Namespace.EVENT, name)
                .map(DeclaredType::parameters)
                .orElse(List.of());
        this.fields = parameters.stream().map(Parameter::name).map(type::field).toArray(StoreSlot[]::new);
        this.values = parameters.stream().map(send::argumentFor).map(link).toArray(Value[]::new);
        this.toTeam = send.text("To").equals("Team");
        this.toMachine = send.text("To").equals("Machine");
        this.to = send.value("To") instanceof Expr.Word ? null : link.apply(send.value("To"));
        this.after = send.find("After").map(link).orElse(null);
        this.key = send.find("Key").map(link).orElse(null);
    }

    /** Sends the event. After a fault, nobody receives it. A test's is not the agent's own, and may have any sender. */
    public void send(LiveAgent agent, @Nullable LiveEntity sender, boolean isOwn) {
        long delay = after == null ? 0 : after.micros(agent);
        String keyText = after == null || key == null ? null : key.text(agent);
        EventRouter router = agent.simulation().router();
        Event event = router.draft(name, type, sender);
        for (int i = 0; i < fields.length; i++) {
            fields[i].assign(event, values[i], agent);
        }
        if (after != null) {
            agent.openOutbox().add(event, recipient(agent), delay, keyText == null ? "" : keyText, isOwn);
        } else if (toTeam) {
            router.sendToTeam(agent, event);
        } else if (toMachine) {
            router.sendToMachine(agent, event);
        } else if (to == null) {
            router.sendToSelf(agent, event);
        } else {
            router.send(agent, event, entity(to.spot(agent)));
        }
    }

    /** Returns null for the team. */
    private @Nullable LiveEntity recipient(LiveAgent agent) {
        if (toTeam) {
            return null;
        }
        return to == null ? agent.entity() : entity(to.spot(agent));
    }

    private static LiveEntity entity(@Nullable MutableTarget spot) {
        LiveEntity entity = spot == null ? null : spot.entity();
        if (entity == null) {
            throw NO_ENTITY;
        }
        return entity;
    }
}
