package dev.wits.debug.session;

import dev.wits.debug.watch.AgentWatches;
import dev.wits.debug.watch.Reporter;
import dev.wits.debug.watch.SourceMap;
import dev.wits.debug.watch.ValueText;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LinkedBehavior;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.EventTypes;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.StoreSlot;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.engine.state.ValueLimits;
import dev.wits.runtime.script.ScriptSource;
import dev.wits.runtime.script.Scripts;
import dev.wits.schema.expression.DecimalCommas;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads and changes one agent for the debugger. Expressions are read as they would be at one place in its behaviour. */
final class Console {
    private final LiveAgent agent;
    private final LinkedBehavior program;
    private final NodeSite site;
    private final SourceMap sourceMap;
    private final AgentWatches watches;
    private final Scope scope;

    /** What has been set, and its value as frames show it. */
    record Change(Entity entity, String name, String value) {}

    Console(LiveAgent agent, NodeSite site, Reporter reporter) {
        this.agent = agent;
        this.program = agent.program();
        this.site = site;
        this.sourceMap = reporter.sourceMap();
        this.watches = reporter.watches();
        this.scope = sourceMap.scopeAt(site.node());
    }

    /** Gives the value of a variable, as frames name it, or of an expression. */
    String print(String text) throws BadValue {
        Optional<Value> named = outOfScope(text.strip());
        Value value = named.isPresent()
                ? named.get()
                : link(DecimalCommas.readStrictly(text, typed -> Expressions.parse(typed, scope)));
        return ValueText.showOrThrow(value, agent);
    }

    /** Compiles Groovy, which takes long, so any thread may do it. The result is for the game's thread. */
    Supplier<String> compile(String code, BadValue asExpression) {
        Document wrapped = Document.of(
                "(the console)", "<Script><![CDATA[" + code.replace("]]>", "]]]]><![CDATA[>") + "]]></Script>");
        Element script =
                wrapped.root().orElseThrow(() -> new FaultException("this has a character that no script can hold"));
        Scripts scripts = Scripts.of(List.of(new ScriptSource(script, scope)));
        if (!scripts.problems().isEmpty()) {
            // What has no statement in it was meant as an expression, and that error is the plainer.
            boolean plain = !Pattern.compile("[;{\\n]|[^=!<>]=[^=]|\\+\\+|--")
                    .matcher(code)
                    .find();
            throw new FaultException(
                    plain ? asExpression.problem() : scripts.problems().get(0).message());
        }
        return () -> {
            if (!agent.entity().exists() || !agent.program().equals(program)) {
                throw new FaultException(agent.name() + " has changed meanwhile; try again");
            }
            return watches.asDebugger(() -> scripts.linkForValue(script, this::link, new TimeLimit()::check)
                    .apply(agent));
        };
    }

    Entity entity() {
        return agent.entity();
    }

    Change set(String name, String text, WorldRequests world) throws BadValue {
        Optional<Value> named = outOfScope(name);
        int dot = name.lastIndexOf('.');
        if (dot > 0
                && world.canSet(name.substring(dot + 1))
                && named.filter(LinkedVariable.class::isInstance).isEmpty()) {
            return setProperty(name.substring(0, dot), name.substring(dot + 1), text, world);
        }
        Value variable = named.isPresent() ? named.get() : link(Expressions.writable(name, scope));
        if (!(variable instanceof LinkedVariable cell)) {
            throw new BadValue(0, name + " stands for an expression, or is the game's own; change a variable instead");
        }
        Value value = readWithinLimits(text, cell.type());
        return watches.asDebugger(() -> {
            cell.assign(agent, value);
            return new Change(agent.entity(), name, ValueText.show(cell, agent));
        });
    }

    private Change setProperty(String owner, String property, String text, WorldRequests world) throws BadValue {
        ValueType type = link(Expressions.parse(owner + "." + property, scope)).type();
        if (!(ListElements.of(link(Expressions.parse(owner, scope)), agent) instanceof LiveEntity entity)) {
            throw new BadValue(0, owner + " is no entity now");
        }
        Value value = readWithinLimits(text, type);
        Object item = switch (type.kind()) {
            case FLOAT -> value.number(agent);
            case VECTOR -> ListElements.of(value.vector(agent));
            default -> ListElements.of(value, agent);
        };
        if (item == null) {
            throw new BadValue(0, "a property cannot be set to null");
        }
        String shown = ValueText.show(value, agent);
        try {
            world.set(entity, property, item);
        } catch (IllegalArgumentException refused) {
            throw new BadValue(0, GameHooks.refusal(refused));
        }
        return new Change(entity, property, shown);
    }

    String send(String name, Map<String, String> data) throws BadValue {
        if (name.isBlank()) {
            throw new BadValue(0, "the event has no name; give it one");
        }
        EventTypes types = agent.eventTypes();
        EventTypes.Type type = types.named(name);
        Event event = types.newEvent().reset(name, type, null);
        if (!types.includes(event, agent)) {
            throw new BadValue(0, types.complaintAbout(name));
        }
        for (Map.Entry<String, String> given : new TreeMap<>(data).entrySet()) {
            StoreSlot field = type.field(given.getKey());
            if (field == null) {
                throw BadValue.missing(
                        0, "parameter", given.getKey(), type.fields().keySet(), "check the declaration of " + name);
            }
            field.assign(event, readWithinLimits(given.getValue(), field.type()), agent);
        }
        agent.receive(event);
        return "Sent " + name + " to " + agent.name() + ".";
    }

    /** An expression checks what it makes, but a value that is written out in full is not made. */
    private Value readWithinLimits(String text, ValueType type) throws BadValue {
        Value value = link(DecimalCommas.readStrictly(text, typed -> parse(typed, type)));
        if (type.isList()) {
            List<?> items = value.items(agent);
            ValueLimits.checkList(items.size(), ValueLimits.charactersIn(items));
        } else if (type.kind() == ValueType.Kind.STRING) {
            ValueLimits.checkText(Objects.toString(value.text(agent), "").length());
        }
        return value;
    }

    /** Takes an expression, and also a value as frames show it or files write it: an entity's name, or (3, 4). */
    private Expr parse(String text, ValueType type) throws BadValue {
        try {
            return Expressions.parse(text, type, scope);
        } catch (BadValue notExpression) {
            String bare = text.strip();
            try {
                if (type.equals(ValueType.TARGET) && agent.simulation().entityNamed(bare) != null) {
                    return Expressions.parse("entity('" + bare + "')", scope);
                }
                if (type.isObject()) {
                    Expr named = Expressions.parse(type + "('" + bare.replaceAll("['\\\\]", "\\\\$0") + "')", scope);
                    if (!link(named).isNull(agent)) {
                        return named;
                    }
                }
                if (!type.equals(ValueType.STRING)) {
                    return Expressions.literal(bare.replaceAll("^\\((.*)\\)$", "$1"), type, scope);
                }
            } catch (BadValue notLiteral) {
                // The first reading's error is the one to give.
            }
            throw notExpression;
        }
    }

    private Value link(Expr expr) {
        return sourceMap.programs().link(expr, site);
    }

    /** Finds a variable that frames show, but that no expression here could name. */
    private Optional<Value> outOfScope(String name) {
        return watches.variable(agent, name).filter(unused -> !scope.variables().containsKey(name));
    }
}
