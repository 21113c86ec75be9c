package dev.wits.world.palette.level;

import dev.wits.level.model.LevelData;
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
import dev.wits.world.grid.Barrier;
import dev.wits.world.grid.GridLink;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.palette.setup.KitSetup;
import java.util.List;

/** The actions that change the level while it plays. */
public final class LevelNodes {
    private static final String GROUP = "Level";
    private static final String DOOR_HELP = "The door's name. Any markers that share a name can be a door.";
    private static final String NOWHERE = "At is null, or off the level";

    private LevelNodes() {}

    public static Action lockDoor(KitSetup setup) {
        setup.explainInstant(
                GROUP,
                "{Door}",
                "Shuts a door, which nobody then walks or sees through. Fails while someone stands in it.");
        return door(setup, true);
    }

    public static Action unlockDoor(KitSetup setup) {
        setup.explainInstant(GROUP, "{Door}", "Opens a door.");
        return door(setup, false);
    }

    private static Action door(KitSetup setup, boolean locked) {
        StringValue name = setup.name("Door", DOOR_HELP);
        return agent -> {
            Barrier door = setup.grid(agent).door(name.get(agent), locked);
            return door.cells().isEmpty() ? agent.fail("The door covers no cell") : put(setup, door, agent);
        };
    }

    public static BoolValue isLocked(KitSetup setup) {
        setup.explain(GROUP, "{Door}", "Is true if a door is locked.");
        StringValue name = setup.name("Door", DOOR_HELP);
        return agent -> {
            NavGrid grid = setup.grid(agent);
            return grid.barriers().containsValue(grid.door(name.get(agent), true));
        };
    }

    public static Action placeObstacle(KitSetup setup) {
        setup.explainInstant(
                GROUP,
                "{Obstacle} at {At}",
                "Turns cells into walls, and cuts them out of the navmesh. Fails if someone stands there.");
        StringValue name =
                setup.newName("Obstacle", NameKind.OBSTACLE, "Its name. One that has the same name is moved.");
        TargetValue at = setup.target("At", "Its middle.");
        FloatValue radius =
                setup.amount("Radius", 0, "m", "It covers the cells whose centres are this near, and always one.");
        return agent -> {
            List<Integer> cells = cellsAt(setup, at, radius, agent);
            return cells.isEmpty()
                    ? agent.fail(NOWHERE)
                    : put(setup, new Barrier(name.get(agent), cells, true, false), agent);
        };
    }

    public static Action removeObstacle(KitSetup setup) {
        setup.explainInstant(GROUP, "{Obstacle}", "Takes an obstacle away. Fails if there is none of that name.");
        StringValue name = setup.name("Obstacle", "The name that it was placed with.");
        return agent -> {
            Barrier old = setup.grid(agent).barriers().get(name.get(agent));
            return old == null || !old.closed() || old.isDoor()
                    ? agent.fail("There is no such obstacle")
                    : put(setup, new Barrier(old.name(), List.of(), false, false), agent);
        };
    }

    public static Action setCost(KitSetup setup) {
        setup.explainInstant(
                GROUP, "{Cost} within {Radius} of {At}", "Sets what ground costs to cross, as for mud or lava.");
        TargetValue at = setup.target("At", "The middle of the patch.");
        FloatValue radius =
                setup.amount("Radius", 1, "m", "It covers the cells whose centres are this near, and always one.");
        FloatValue cost = setup.ranged(
                "Cost", 10, 1, LevelData.MAX_COST, "", "How many metres of plain ground one metre is worth.");
        return agent -> {
            List<Integer> cells = cellsAt(setup, at, radius, agent);
            double price = cost.get(agent);
            cells.forEach(cell -> setup.grid(agent).setCost(cell, price));
            return cells.isEmpty() ? agent.fail(NOWHERE) : Status.SUCCESS;
        };
    }

    private static Status put(KitSetup setup, Barrier barrier, Agent agent) {
        return setup.state(agent).put(barrier) ? Status.SUCCESS : agent.fail("Someone stands in the way");
    }

    private static NavGrid levelOf(KitSetup setup, Agent agent) {
        NavGrid grid = setup.grid(agent);
        if (!grid.hasEdges()) {
            throw new FaultException("this changes the level, and the world has none; give the scenario a Level");
        }
        return grid;
    }

    private static List<Integer> cellsAt(KitSetup setup, TargetValue at, FloatValue radius, Agent agent) {
        Spot centre = KitSetup.spotOf(at, agent);
        return centre == null ? List.of() : levelOf(setup, agent).cellsAround(centre, radius.get(agent));
    }

    public static Action addLink(KitSetup setup) {
        setup.explainInstant(
                GROUP,
                "{Link} from {From} to {To}",
                "Adds a jump, a ladder or a teleport for paths to use. Fails if an end is in a wall.");
        StringValue name = setup.newName("Link", NameKind.LINK, "Its name. One that has the same name is replaced.");
        TargetValue from = setup.target("From", "Where it starts.");
        TargetValue to = setup.target("To", "Where it ends.");
        BoolValue teleport = setup.flag("Teleport", false, "It takes no time, and costs as one metre does.");
        BoolValue twoWay = setup.flag("TwoWay", false, "It also leads back.");
        return agent -> {
            NavGrid grid = levelOf(setup, agent);
            Spot start = KitSetup.spotOf(from, agent);
            Spot end = KitSetup.spotOf(to, agent);
            if (start == null || end == null || grid.isWall(start) || grid.isWall(end)) {
                return agent.fail("An end is null, or in a wall");
            }
            boolean instant = teleport.get(agent);
            double cost = instant ? 1 : start.distanceTo(end);
            grid.links()
                    .put(
                            new GridLink(name.get(agent), grid.cellAt(start), grid.cellAt(end), cost, instant),
                            twoWay.get(agent));
            return Status.SUCCESS;
        };
    }

    public static Action setLink(KitSetup setup) {
        setup.explainInstant(GROUP, "{Link} open: {Open}", "Opens or closes the links of a name.");
        StringValue name = setup.name("Link", "The name from Tiled, or from AddLink.");
        BoolValue open = setup.flag("Open", true, "Whether paths may use it.");
        return agent -> {
            if (!levelOf(setup, agent).links().setOpen(name.get(agent), open.get(agent))) {
                throw new FaultException(
                        "there is no link \"" + name.get(agent) + "\"; check its name, or add it first");
            }
            return Status.SUCCESS;
        };
    }

    public static Action setTiles(KitSetup setup) {
        setup.explainInstant(
                GROUP,
                "near {At} loaded: {Loaded}",
                "Loads or unloads tiles of the navmesh. No path over the navmesh crosses one that is unloaded.");
        TargetValue at = setup.target("At", "The middle of the stretch.");
        FloatValue radius = setup.amount(
                "Radius", 0, "m", "It takes the tiles that come this near along each axis, and always one.");
        BoolValue loaded = setup.flag("Loaded", true, "Whether to load them.");
        return agent -> {
            Spot centre = KitSetup.spotOf(at, agent);
            levelOf(setup, agent);
            if (centre == null) {
                return agent.fail("At is null");
            }
            setup.state(agent).pathService.navmesh().tiles().setLoaded(centre, radius.get(agent), loaded.get(agent));
            return Status.SUCCESS;
        };
    }
}
