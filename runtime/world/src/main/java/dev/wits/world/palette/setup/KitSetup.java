package dev.wits.world.palette.setup;

import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.ListValue;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.squad.Squad;
import dev.wits.world.state.KitState;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Declares one type's parameters, each with its help, and finds the kit's side of an agent. */
public record KitSetup(Setup node, Function<Agent, KitState> scenes) {
    /** Less than the clock's microsecond: ten ticks of 0.1 s must make a whole second. */
    private static final double ROUNDING = 1e-7;

    /** The kit calls a text parameter after what it names. */
    private static final Map<String, NameKind> NAMED = Map.of(
            "Marker", NameKind.MARKER,
            "Route", NameKind.ROUTE,
            "Door", NameKind.DOOR,
            "Link", NameKind.LINK,
            "Obstacle", NameKind.OBSTACLE);

    public KitSetup explain(String group, String summary, String help) {
        node.group(group).summary(summary).help(help);
        return this;
    }

    /** Explains an action that ends in the tick that it starts in. */
    public void explainInstant(String group, String summary, String help) {
        explain(group, summary, help).node.instant();
    }

    /** Explains an action that never succeeds. */
    public void explainEndless(String group, String summary, String help) {
        explain(group, summary, help).node.endless();
    }

    public FloatValue number(String name, double byDefault, String help) {
        return told(node.number(name, byDefault), name, help);
    }

    /** Asks for a number that means nothing below zero. */
    public FloatValue amount(String name, double byDefault, String unit, String help) {
        return ranged(name, byDefault, 0, Double.POSITIVE_INFINITY, unit, help);
    }

    /** Asks for a number from 0 to 1. */
    public FloatValue share(String name, double byDefault, String help) {
        return ranged(name, byDefault, 0, 1, "", help);
    }

    /** Asks for a number in a range. A length, speed or acceleration is written in the game's unit, and read in metres. */
    public FloatValue ranged(String name, double byDefault, double least, double most, String unit, String help) {
        FloatValue amount = node.number(name, byDefault);
        node.describe(name).unit(unit).help(help).range(least, most);
        // The range limits only literals, and an expression can give anything.
        if (unit.equals("m") || unit.startsWith("m/s")) {
            return agent -> Math.max(
                    least, Math.min(most, amount.get(agent) / agent.simulation().unitsPerMetre()));
        }
        return agent -> Math.max(least, Math.min(most, amount.get(agent)));
    }

    public FloatValue duration(String name, double byDefault, String help) {
        FloatValue seconds = told(node.duration(name, byDefault), name, help);
        return agent -> Math.max(0, seconds.get(agent));
    }

    public BoolValue flag(String name, boolean byDefault, String help) {
        return told(node.bool(name, byDefault), name, help);
    }

    public <E extends Enum<E>> Function<Agent, E> choice(String name, E byDefault, String help) {
        return told(node.choice(name, byDefault), name, help);
    }

    /** Asks for a name that must be given. */
    public StringValue name(String name, String help) {
        return needed(typedText(name, ""), name, help);
    }

    /** Asks for the name that something new is to have. */
    public StringValue newName(String name, NameKind kind, String help) {
        StringValue value = name(name, help);
        node.describe(name).creates(kind);
        return value;
    }

    private StringValue typedText(String name, String byDefault) {
        StringValue value = node.text(name, byDefault);
        NameKind kind = NAMED.get(name);
        if (kind != null) {
            node.describe(name).names(kind);
        }
        return value;
    }

    /** Asks for a target that must be given. */
    public TargetValue target(String name, String help) {
        return needed(node.target(name), name, help);
    }

    public ListValue list(String name, String itemType, String help) {
        return told(node.list(name, itemType), name, help);
    }

    public StringValue text(String name, String byDefault, String help) {
        return told(typedText(name, byDefault), name, help);
    }

    public TargetKey into(String help) {
        return needed(node.targetOut("Into"), "Into", help);
    }

    public TargetKey targetOut(String name, String help) {
        return told(node.targetOut(name), name, help);
    }

    public FloatKey numberOut(String name, String help) {
        return told(node.numberOut(name), name, help);
    }

    /** Gives help to a parameter that has just been asked for. */
    public <T> T told(T handle, String name, String help) {
        node.describe(name).help(help);
        return handle;
    }

    private <T> T needed(T handle, String name, String help) {
        node.describe(name).help(help).required();
        return handle;
    }

    public KitState state(Agent agent) {
        return scenes.apply(agent);
    }

    public TrackedBody tracked(Agent agent) {
        TrackedBody tracked = state(agent).bodies.find(agent.entity());
        if (tracked == null) {
            throw new FaultException(
                    "the kit does not know this agent; it has no body, or the game took it out with Kit.remove");
        }
        return tracked;
    }

    public Spot spot(Agent agent) {
        return tracked(agent).spot();
    }

    public List<Spot> markers(StringValue name, Agent agent) {
        return state(agent).markers.named(name.get(agent));
    }

    /** Returns the squad that an agent heads. */
    public Squad squad(Agent agent) {
        return state(agent).squads.of(tracked(agent));
    }

    /** Returns who a target is, or null if it is a place, is gone or is unknown to the kit. */
    public @Nullable TrackedBody pawnOf(TargetValue value, Agent agent) {
        Target target = value.get(agent);
        TrackedBody tracked = target == null ? null : state(agent).bodies.find(target.entity());
        return tracked == null || tracked.isGone() ? null : tracked;
    }

    /** Returns where a target is now in the kit's frame, or null if there is none. */
    public static @Nullable Spot spotOf(TargetValue value, Agent agent) {
        Target target = value.get(agent);
        return target == null ? null : Frame.of(agent.simulation()).toKit(target);
    }

    /** Puts a place in a variable, or null, and succeeds if it is a place. */
    public static Status store(Agent agent, TargetKey into, @Nullable Spot place, String whyNone) {
        if (place == null) {
            into.set(agent, null);
        } else {
            Spot shown = Frame.of(agent.simulation()).toGame(place);
            into.set(agent, shown.x(), shown.y(), shown.z());
        }
        return place != null ? Status.SUCCESS : agent.fail(whyNone);
    }

    /** Adds this tick to the seconds spent, and returns whether they now make up a duration. */
    public static boolean advance(FloatKey spent, double duration, Agent agent) {
        spent.set(agent, spent.get(agent) + agent.deltaTime());
        return spent.get(agent) + ROUNDING >= duration;
    }
}
