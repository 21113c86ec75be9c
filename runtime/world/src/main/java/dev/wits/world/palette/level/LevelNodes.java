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
import dev.wits.world.grid.NavGrid;
import dev.wits.world.ground.Fixtures;
import dev.wits.world.ground.GridGround;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.palette.setup.KitSetup;
import java.util.List;

/** The actions that change the level while it plays. */
public final class LevelNodes {
    private static final String GROUP = "Level";
    private static final String DOOR_HELP = "The door's name. Any markers that share a name can be a door.";
    private static final String BAD_END = "An end is null, or in a wall";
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
        return agent ->
                statusOf(fixtures(setup, agent).setLocked(name.get(agent), locked), "The door covers no cell", agent);
    }

    public static BoolValue isLocked(KitSetup setup) {
        setup.explain(GROUP, "{Door}", "Is true if a door is locked.");
        StringValue name = setup.name("Door", DOOR_HELP);
        return agent -> fixtures(setup, agent).isLocked(name.get(agent));
    }

    public static Action placeObstacle(KitSetup setup) {
        setup.explainInstant(
                GROUP,
                "{Obstacle} at {At}",
                "Blocks walking and sight at a place, and cuts it out of the navmesh. Fails if someone stands there.");
        StringValue name =
                setup.newName("Obstacle", NameKind.OBSTACLE, "Its name. One that has the same name is moved.");
        TargetValue at = setup.target("At", "Its middle.");
        FloatValue radius = setup.amount(
                "Radius",
                0,
                "m",
                "How far it reaches; with 0, one cell. On a grid it covers the cells whose centres are this near. On a mesh it is a square twice this wide, or a metre for 0.");
        return agent -> {
            Spot centre = KitSetup.spotOf(at, agent);
            return centre == null
                    ? agent.fail(NOWHERE)
                    : statusOf(
                            fixtures(setup, agent).placeAround(name.get(agent), centre, radius.get(agent)),
                            NOWHERE,
                            agent);
        };
    }

    public static Action removeObstacle(KitSetup setup) {
        setup.explainInstant(GROUP, "{Obstacle}", "Takes an obstacle away. Fails if there is none of that name.");
        StringValue name = setup.name("Obstacle", "The name that it was placed with.");
        return agent -> fixtures(setup, agent).removeObstacle(name.get(agent))
                ? Status.SUCCESS
                : agent.fail("There is no such obstacle");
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
            NavGrid grid = setup.state(agent).ground.asGrid("SetCost").grid();
            Spot centre = KitSetup.spotOf(at, agent);
            List<Integer> cells =
                    centre == null ? List.of() : grid.requireEdges().cellsAround(centre, radius.get(agent));
            double price = cost.get(agent);
            cells.forEach(cell -> grid.setCost(cell, price));
            return cells.isEmpty() ? agent.fail(NOWHERE) : Status.SUCCESS;
        };
    }

    private static Status statusOf(Fixtures.Change change, String nowhere, Agent agent) {
        return switch (change) {
            case DONE -> Status.SUCCESS;
            case NOWHERE -> agent.fail(nowhere);
            case OCCUPIED -> agent.fail("Someone stands in the way");
        };
    }

    private static Fixtures fixtures(KitSetup setup, Agent agent) {
        return setup.state(agent).ground.fixtures();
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
            Spot start = KitSetup.spotOf(from, agent);
            Spot end = KitSetup.spotOf(to, agent);
            if (start == null || end == null) {
                return agent.fail(BAD_END);
            }
            MeshLink link = teleport.get(agent)
                    ? MeshLink.teleport(name.get(agent), start, end, 0)
                    : MeshLink.passage(name.get(agent), start, end, start.distanceTo(end) / Fixtures.LINK_SPEED);
            return fixtures(setup, agent).putLink(link, twoWay.get(agent)) ? Status.SUCCESS : agent.fail(BAD_END);
        };
    }

    public static Action setLink(KitSetup setup) {
        setup.explainInstant(GROUP, "{Link} open: {Open}", "Opens or closes the links of a name.");
        StringValue name = setup.name("Link", "The name from Tiled, or from AddLink.");
        BoolValue open = setup.flag("Open", true, "Whether paths may use it.");
        return agent -> {
            if (!fixtures(setup, agent).setLinksOpen(name.get(agent), open.get(agent))) {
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
                "Radius", 0, "m", "It takes the tiles that come this near along each axis; with 0, one tile.");
        BoolValue loaded = setup.flag("Loaded", true, "Whether to load them.");
        return agent -> {
            Spot centre = KitSetup.spotOf(at, agent);
            GridGround ground = setup.state(agent).ground.asGrid("SetTiles");
            if (centre == null) {
                return agent.fail("At is null");
            }
            ground.setTilesLoaded(centre, radius.get(agent), loaded.get(agent));
            return Status.SUCCESS;
        };
    }
}
