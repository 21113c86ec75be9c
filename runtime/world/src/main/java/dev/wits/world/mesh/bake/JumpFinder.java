package dev.wits.world.mesh.bake;

import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.tile.BodySize;
import dev.wits.world.mesh.tile.Hop;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.mesh.tile.Polygon;
import dev.wits.world.mesh.tile.Portal;
import dev.wits.world.mesh.tile.TileGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Finds the jumps from one tile's ledges. At places along each edge it looks straight out for the nearest floor below,
 * level and above that the body can reach. A jump played backwards is as clear, so each can give the way back too.
 */
final class JumpFinder {
    /** The most that take-offs along an edge are apart, in radii. */
    private static final double SPACING = 4;

    /** The most that a ledge is from the navmesh's edge, in radii. */
    private static final double TO_LEDGE = 4;

    /** How much longer a jump can be than the gap that it crosses, in radii. */
    private static final double RUN_UP = 7;

    /** How far back from the edge a vault starts, in radii. */
    private static final double STEP_BACK = 2;

    /** How far apart the landings are that it tries, in radii. */
    private static final double STRIDE = 0.5;

    final List<Hop> found = new ArrayList<>();

    private final Steps steps;
    private final Layer layer;
    private final BodySize size;
    private final Solids solids;
    private final BakeSettings settings;
    private final BitSet changed;
    private final double step;
    private final double probeSpacing;

    /** How far above or below a take-off it looks. */
    private final double range;

    /**
     * A place to jump from, and the unit vector to jump along.
     *
     * @param kinds the kinds of jump that it has so far
     * @param profile the heights of the floors under the way out, as far as they have been probed; NaN where none is in range
     */
    private record TakeOff(
            int number, int polygon, Spot at, double outX, double outY, Set<LinkKind> kinds, List<Double> profile) {
        double x(double distance) {
            return at.x() + outX * distance;
        }

        double y(double distance) {
            return at.y() + outY * distance;
        }
    }

    /** Takes the tiles that have changed since the layer's jumps were found. */
    JumpFinder(Steps steps, Layer layer, Solids solids, BakeSettings settings, Voxels voxels, BitSet changed) {
        this.changed = changed;
        this.steps = steps;
        this.layer = layer;
        this.size = layer.size();
        this.solids = solids;
        this.settings = settings;
        this.step = voxels.step();
        this.probeSpacing = size.radius() / 6;
        this.range = Math.max(settings.jumpDown(), settings.jumpUp()) + 2 * step;
    }

    /** Returns how far from where it was found a jump, or the body on it, can be. */
    static double reach(BodySize size, BakeSettings settings) {
        return settings.jumpAcross() + (RUN_UP + 2) * size.radius();
    }

    /** Adds the steps that search from a polygon's edges. */
    int searchFrom(int id) {
        Polygon polygon = layer.polygon(id);
        for (int edge = 0; edge < polygon.edges(); edge++) {
            if (polygon.length(edge) >= layer.grid().cell() && isOpenEnded(id, edge)) {
                int count = (int) Math.ceil(polygon.length(edge) / (SPACING * size.radius()));
                int along = edge;
                steps.next(steps.repeat(count, i -> solids.workOf(() -> tryFrom(id, along, i, count))));
            }
        }
        return polygon.edges();
    }

    private boolean isOpenEnded(int id, int edge) {
        return Arrays.stream(layer.portals(id)).mapToInt(Portal::edge).noneMatch(joined -> joined == edge);
    }

    private void tryFrom(int id, int edge, int place, int places) {
        Polygon polygon = layer.polygon(id);
        int number = (Layer.indexOf(id) * TileGrid.SIDE + edge) * TileGrid.SIDE + place;
        double share = (place + 0.5) / places;
        double inset = layer.grid().cell() / 50;
        double x = polygon.xAlong(edge, share) - polygon.outX(edge) * inset;
        double y = polygon.yAlong(edge, share) - polygon.outY(edge) * inset;
        if (!looksOverChange(x, y, polygon.outX(edge), polygon.outY(edge))) {
            Arrays.stream(layer.tiles()[Layer.tileOf(id)].found())
                    .filter(old -> old.takeOff() == number)
                    .forEach(found::add);
            return;
        }
        Spot at = onFloor(polygon, x, y);
        TakeOff takeOff = new TakeOff(
                number,
                id,
                at,
                polygon.outX(edge),
                polygon.outY(edge),
                EnumSet.noneOf(LinkKind.class),
                new ArrayList<>());
        double ledge = size.radius() / 2;
        while (hasFloor(takeOff, ledge, at.z(), at.z())) {
            ledge += size.radius() / 2;
            if (ledge > TO_LEDGE * size.radius()) {
                return;
            }
        }
        double head = at.z() + 0.9 * size.height();
        if (solids.isClear(x, y, head, takeOff.x(ledge), takeOff.y(ledge), head)) {
            double nearest = ledge + size.radius() / 2;
            double stride = STRIDE * size.radius();
            int count = (int) ((settings.jumpAcross() + RUN_UP * size.radius() - nearest) / stride) + 1;
            steps.next(steps.repeat(count, i -> solids.workOf(() -> tryLandings(takeOff, nearest + i * stride))));
        }
    }

    /** Tells whether any jump from a place along a unit vector could come near a tile that has changed. */
    private boolean looksOverChange(double x, double y, double outX, double outY) {
        TileGrid grid = layer.grid();
        double near = 2 * size.radius();
        for (double ahead = -STEP_BACK * size.radius(); ahead < reach(size, settings) - near / 2; ahead += near / 2) {
            for (int corner = 0; corner < 4; corner++) {
                double cornerX = x + outX * ahead + (corner < 2 ? -near : near);
                if (changed.get(grid.tileAt(cornerX, y + outY * ahead + (corner % 2 == 0 ? -near : near)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private Spot onFloor(Polygon polygon, double x, double y) {
        double height = polygon.heightAt(x, y);
        double floor = solids.floor(x, y, height + step, height - step);
        return new Spot(x, y, Double.isNaN(floor) ? height : floor);
    }

    private boolean hasFloor(TakeOff takeOff, double distance, double top, double bottom) {
        return !Double.isNaN(solids.floor(takeOff.x(distance), takeOff.y(distance), top + step, bottom - step));
    }

    private void tryLandings(TakeOff takeOff, double distance) {
        double x = takeOff.x(distance);
        double y = takeOff.y(distance);
        double bottom = takeOff.at().z() - range;
        int id = layer.highestAt(x, y, takeOff.at().z() + range, bottom);
        List<Steps.Step> landings = new ArrayList<>();
        while (id != Layer.NONE) {
            int to = id;
            Polygon polygon = layer.polygon(to);
            landings.add(() -> solids.workOf(() -> tryLanding(takeOff, to, onFloor(polygon, x, y))));
            id = layer.highestAt(x, y, polygon.heightAt(x, y) - size.height() / 2, bottom);
        }
        steps.next(landings.toArray(Steps.Step[]::new));
    }

    private void tryLanding(TakeOff takeOff, int id, Spot landing) {
        double gain = landing.z() - takeOff.at().z();
        LinkKind kind = kindFor(gain);
        if (!(allows(gain) || allows(-gain)) || takeOff.kinds().contains(kind) || !suitsGap(kind, takeOff, landing)) {
            return;
        }
        double rise = kind == LinkKind.JUMP_ACROSS ? takeOff.at().groundDistanceTo(landing) / 5 : size.height() / 5;
        int from = takeOff.polygon();
        boolean back = allows(-gain);
        // A flatter arc gets under a lintel.
        steps.next(
                attempt(takeOff, kind, () -> add(takeOff, from, id, jump(takeOff.at(), landing, rise), back)),
                attempt(takeOff, kind, () -> add(takeOff, from, id, jump(takeOff.at(), landing, rise / 3), back)),
                attempt(takeOff, kind, () -> kind == LinkKind.JUMP_DOWN && tryVault(takeOff, id, landing)));
    }

    /** Returns a step that sweeps one arc, unless the take-off has a jump of its kind by then. */
    private Steps.Step attempt(TakeOff takeOff, LinkKind kind, BooleanSupplier arc) {
        return () -> solids.workOf(() -> {
            if (!takeOff.kinds().contains(kind) && arc.getAsBoolean()) {
                takeOff.kinds().add(kind);
            }
        });
    }

    /** Tries to get over a railing, from a little way back and as high as the body can jump. */
    private boolean tryVault(TakeOff takeOff, int to, Spot landing) {
        double rise = Math.min(settings.jumpUp(), size.height());
        double x = takeOff.x(-STEP_BACK * size.radius());
        double y = takeOff.y(-STEP_BACK * size.radius());
        int from = layer.highestAt(x, y, takeOff.at().z() + step, takeOff.at().z() - step);
        if (from == Layer.NONE || rise <= size.height() / 5) {
            return false;
        }
        Spot start = onFloor(layer.polygon(from), x, y);
        double gain = landing.z() - start.z();
        return allows(gain) && add(takeOff, from, to, jump(start, landing, rise), allows(rise - gain));
    }

    /** If a jump is clear, adds it where the settings allow, and perhaps the way back. */
    private boolean add(TakeOff takeOff, int from, int to, MeshLink jump, boolean andBack) {
        if (!JumpSweep.isClear(jump, size, solids)) {
            return false;
        }
        if (allows(jump.to().z() - jump.from().z())) {
            found.add(new Hop(from, to, jump, takeOff.number()));
        }
        if (andBack) {
            found.add(new Hop(to, from, jump(jump.to(), jump.from(), jump.rise()), takeOff.number()));
        }
        return true;
    }

    private MeshLink jump(Spot from, Spot to, double rise) {
        return MeshLink.jump(kindFor(to.z() - from.z()), from, to, rise, settings.gravity());
    }

    private LinkKind kindFor(double gain) {
        return gain > step ? LinkKind.JUMP_UP : gain < -step ? LinkKind.JUMP_DOWN : LinkKind.JUMP_ACROSS;
    }

    private boolean allows(double gain) {
        double rounding = size.height() / 1000;
        return switch (kindFor(gain)) {
            case JUMP_UP -> gain <= settings.jumpUp() + rounding;
            case JUMP_DOWN -> -gain <= settings.jumpDown() + rounding;
            default -> settings.jumpAcross() > 0;
        };
    }

    /** A jump up with no gap is left to be found from its top, as the way back. */
    private boolean suitsGap(LinkKind kind, TakeOff takeOff, Spot landing) {
        double level = takeOff.at().z();
        double widest = Math.max(settings.jumpAcross(), kind == LinkKind.JUMP_ACROSS ? 0 : size.radius());
        int probes = (int) (takeOff.at().groundDistanceTo(landing) / probeSpacing);
        int missing = 0;
        for (int probe = 0; probe <= probes; probe++) {
            double distance = probe * probeSpacing;
            if (probe == takeOff.profile().size()) {
                takeOff.profile()
                        .add(solids.floor(takeOff.x(distance), takeOff.y(distance), level + step, level - range));
            }
            boolean solid = takeOff.profile().get(probe) >= Math.min(level, landing.z()) - step
                    || (kind == LinkKind.JUMP_UP && hasFloor(takeOff, distance, landing.z(), level));
            if (!solid) {
                if (missing * probeSpacing >= widest) {
                    return false;
                }
                missing++;
            }
        }
        return missing > 0 || kind == LinkKind.JUMP_DOWN;
    }
}
