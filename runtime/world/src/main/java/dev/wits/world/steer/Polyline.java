package dev.wits.world.steer;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.save.SavedSpots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A line through some places, measured in metres from its start. */
public final class Polyline {
    private static final int ROUNDINGS = 3;

    /** The stretch that a bend is measured over, and the step between the places that are tried, in metres. */
    private static final double STEP = 0.5;

    private static final int MOST_STEPS = 100;

    private final List<Spot> points;
    private final double[] distances;
    final boolean loops;

    /** Takes one place or more. A racing line rounds off their corners. */
    public Polyline(List<Spot> places, boolean loops, boolean racing) {
        List<Spot> line = new ArrayList<>(places);
        for (int i = 0; racing && i < ROUNDINGS; i++) {
            line = rounded(line, loops);
        }
        line.add(line.get(loops ? 0 : line.size() - 1));
        this.points = List.copyOf(line);
        this.loops = loops;
        this.distances = new double[points.size()];
        for (int i = 1; i < distances.length; i++) {
            distances[i] = distances[i - 1] + points.get(i - 1).distanceTo(points.get(i));
        }
    }

    /** Cuts a quarter off each end of each stretch. */
    private static List<Spot> rounded(List<Spot> line, boolean loops) {
        List<Spot> cut = new ArrayList<>(loops ? List.of() : List.of(line.get(0)));
        for (int i = 0; i < line.size() - (loops ? 0 : 1); i++) {
            Spot from = line.get(i);
            Spot to = line.get((i + 1) % line.size());
            cut.add(from.towards(to, from.distanceTo(to) / 4));
            cut.add(to.towards(from, from.distanceTo(to) / 4));
        }
        cut.addAll(loops ? List.of() : List.of(line.get(line.size() - 1)));
        return cut;
    }

    void save(StateWriter out) {
        SavedSpots.putAll(out.put("loops", loops), "places", points.subList(0, points.size() - 1));
    }

    static Polyline restore(StateReader in) {
        return new Polyline(SavedSpots.all(in, "places"), in.bool("loops"), /* racing= */ false);
    }

    public List<Spot> points() {
        return points;
    }

    public double length() {
        return distances[distances.length - 1];
    }

    /** Returns the place so far along. A loop goes round again, and any other stops at its end. */
    public Spot at(double distance) {
        double along = loops && length() > 0 ? distance % length() : Math.min(distance, length());
        int found = Arrays.binarySearch(distances, along);
        int stretch = Math.min(found >= 0 ? found : -found - 2, points.size() - 2);
        return points.get(stretch).towards(points.get(stretch + 1), along - distances[stretch]);
    }

    /** Returns how far along it comes nearest to a place, within a stretch. */
    public double nearest(Spot place, double from, double stretch) {
        int steps = (int) Math.min(10 * MOST_STEPS, 4 * stretch / STEP + 1);
        double best = from;
        double least = Double.POSITIVE_INFINITY;
        for (int step = 0; step <= steps; step++) {
            double along = from + stretch * step / steps;
            if (at(along).distanceTo(place) < least) {
                least = at(along).distanceTo(place);
                best = along;
            }
        }
        return best;
    }

    /** Returns the speed, up to a top one, from which so much grip can still slow down for each bend ahead, and take it. */
    public double safeSpeed(double distance, double grip, double top) {
        double safe = top;
        for (int step = 0; step < MOST_STEPS && 2 * grip * step * STEP < safe * safe; step++) {
            double along = distance + step * STEP;
            Vector2 before = Vector2.between(at(along), at(along + 2 * STEP));
            Vector2 after = Vector2.between(at(along + 2 * STEP), at(along + 4 * STEP));
            double turn = after.length() == 0
                    ? 0
                    : after.sized(1).minus(before.sized(1)).length();
            safe = Math.min(safe, Math.sqrt(grip * 2 * STEP / turn + 2 * grip * step * STEP));
        }
        return safe;
    }
}
