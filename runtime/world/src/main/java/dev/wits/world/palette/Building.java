package dev.wits.world.palette;

import dev.wits.level.FloorPlan;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Barrier;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Link;
import java.util.List;

/** The actions that change the level while it plays. */
final class Building {
    private static final String GROUP = "Level";
    private static final String DOOR_HELP = "The door's name. Any markers that share a name can be a door.";
    private static final String NOWHERE = "At is null, or off the level";

    private Building() {}

    static Action lockDoor(Form form) {
        form.explainInstant(
                GROUP,
                "{Door}",
                "Shuts a door, which nobody then walks or sees through. Fails while someone stands in it.");
        return door(form, true);
    }

    static Action unlockDoor(Form form) {
        form.explainInstant(GROUP, "{Door}", "Opens a door.");
        return door(form, false);
    }

    private static Action door(Form form, boolean locked) {
        StringValue name = form.name("Door", DOOR_HELP);
        return agent -> {
            Barrier door = form.ground(agent).door(name.get(agent), locked);
            return door.cells().isEmpty() ? agent.fail("The door covers no cell") : put(form, door, agent);
        };
    }

    static BoolValue isLocked(Form form) {
        form.explain(GROUP, "{Door}", "Is true if a door is locked.");
        StringValue name = form.name("Door", DOOR_HELP);
        return agent -> {
            Ground ground = form.ground(agent);
            return ground.barriers().containsValue(ground.door(name.get(agent), true));
        };
    }

    static Action placeObstacle(Form form) {
        form.explainInstant(
                GROUP,
                "{Obstacle} at {At}",
                "Turns cells into walls, and cuts them out of the navmesh. Fails if someone stands there.");
        StringValue name =
                form.newName("Obstacle", NameKind.OBSTACLE, "Its name. One that has the same name is moved.");
        TargetValue at = form.target("At", "Its middle.");
        FloatValue radius =
                form.amount("Radius", 0, "m", "It covers the cells whose centres are this near, and always one.");
        return agent -> {
            List<Integer> cells = cellsAt(form, at, radius, agent);
            return cells.isEmpty()
                    ? agent.fail(NOWHERE)
                    : put(form, new Barrier(name.get(agent), cells, true, false), agent);
        };
    }

    static Action removeObstacle(Form form) {
        form.explainInstant(GROUP, "{Obstacle}", "Takes an obstacle away. Fails if there is none of that name.");
        StringValue name = form.name("Obstacle", "The name that it was placed with.");
        return agent -> {
            Barrier old = form.ground(agent).barriers().get(name.get(agent));
            return old == null || !old.closed() || old.isDoor()
                    ? agent.fail("There is no such obstacle")
                    : put(form, new Barrier(old.name(), List.of(), false, false), agent);
        };
    }

    static Action setCost(Form form) {
        form.explainInstant(
                GROUP, "{Cost} within {Radius} of {At}", "Sets what ground costs to cross, as for mud or lava.");
        TargetValue at = form.target("At", "The middle of the patch.");
        FloatValue radius =
                form.amount("Radius", 1, "m", "It covers the cells whose centres are this near, and always one.");
        FloatValue cost = form.ranged(
                "Cost", 10, 1, FloorPlan.MAX_COST, "", "How many metres of plain ground one metre is worth.");
        return agent -> {
            List<Integer> cells = cellsAt(form, at, radius, agent);
            double price = cost.get(agent);
            cells.forEach(cell -> form.ground(agent).setCost(cell, price));
            return cells.isEmpty() ? agent.fail(NOWHERE) : Status.SUCCESS;
        };
    }

    private static Status put(Form form, Barrier barrier, Agent agent) {
        return form.scene(agent).put(barrier) ? Status.SUCCESS : agent.fail("Someone stands in the way");
    }

    private static Ground levelOf(Form form, Agent agent) {
        Ground ground = form.ground(agent);
        if (!ground.hasEdges()) {
            throw new FaultException("this changes the level, and the world has none; give the scenario a Level");
        }
        return ground;
    }

    private static List<Integer> cellsAt(Form form, TargetValue at, FloatValue radius, Agent agent) {
        Spot centre = Form.spotOf(at, agent);
        return centre == null ? List.of() : levelOf(form, agent).cellsAround(centre, radius.get(agent));
    }

    static Action addLink(Form form) {
        form.explainInstant(
                GROUP,
                "{Link} from {From} to {To}",
                "Adds a jump, a ladder or a teleport for paths to use. Fails if an end is in a wall.");
        StringValue name = form.newName("Link", NameKind.LINK, "Its name. One that has the same name is replaced.");
        TargetValue from = form.target("From", "Where it starts.");
        TargetValue to = form.target("To", "Where it ends.");
        BoolValue teleport = form.flag("Teleport", false, "It takes no time, and costs as one metre does.");
        BoolValue twoWay = form.flag("TwoWay", false, "It also leads back.");
        return agent -> {
            Ground ground = levelOf(form, agent);
            Spot start = Form.spotOf(from, agent);
            Spot end = Form.spotOf(to, agent);
            if (start == null || end == null || ground.isWall(start) || ground.isWall(end)) {
                return agent.fail("An end is null, or in a wall");
            }
            boolean instant = teleport.get(agent);
            double cost = instant ? 1 : start.distanceTo(end);
            ground.links()
                    .put(
                            new Link(name.get(agent), ground.cellAt(start), ground.cellAt(end), cost, instant),
                            twoWay.get(agent));
            return Status.SUCCESS;
        };
    }

    static Action setLink(Form form) {
        form.explainInstant(GROUP, "{Link} open: {Open}", "Opens or closes the links of a name.");
        StringValue name = form.name("Link", "The name from Tiled, or from AddLink.");
        BoolValue open = form.flag("Open", true, "Whether paths may use it.");
        return agent -> {
            if (!levelOf(form, agent).links().setOpen(name.get(agent), open.get(agent))) {
                throw new FaultException(
                        "there is no link \"" + name.get(agent) + "\"; check its name, or add it first");
            }
            return Status.SUCCESS;
        };
    }

    static Action setTiles(Form form) {
        form.explainInstant(
                GROUP,
                "near {At} loaded: {Loaded}",
                "Loads or unloads tiles of the navmesh. No path over the navmesh crosses one that is unloaded.");
        TargetValue at = form.target("At", "The middle of the stretch.");
        FloatValue radius = form.amount(
                "Radius", 0, "m", "It takes the tiles that come this near along each axis, and always one.");
        BoolValue loaded = form.flag("Loaded", true, "Whether to load them.");
        return agent -> {
            Spot centre = Form.spotOf(at, agent);
            levelOf(form, agent);
            if (centre == null) {
                return agent.fail("At is null");
            }
            form.scene(agent).navigator.navmesh().tiles().setLoaded(centre, radius.get(agent), loaded.get(agent));
            return Status.SUCCESS;
        };
    }
}
