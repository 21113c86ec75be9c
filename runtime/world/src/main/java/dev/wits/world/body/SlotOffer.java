package dev.wits.world.body;

import dev.wits.runtime.Vector;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The slots that a thing has for one activity, as the {@code OfferSlots} action gives them. It never changes: each method
 * returns a copy. Lengths are along the game's axes and in its unit.
 */
public final class SlotOffer {
    private final String activity;
    private final List<Spot> places;
    private final double facing;
    private final double within;
    private final String behavior;
    private final String tag;
    private final Map<String, Double> promises;

    private SlotOffer(
            String activity,
            List<Spot> places,
            double facing,
            double within,
            String behavior,
            String tag,
            Map<String, Double> promises) {
        this.activity = activity;
        this.places = places;
        this.facing = finite(facing);
        this.within = finite(within);
        this.behavior = behavior;
        this.tag = tag;
        this.promises = promises;
    }

    /** Makes one slot, where the thing itself is, which anyone may use. */
    public static SlotOffer of(String activity) {
        if (activity.isEmpty()) {
            throw new IllegalArgumentException("Slots need an activity; name one, such as Sit");
        }
        return new SlotOffer(activity, List.of(new Spot(0, 0)), 0, 0, "", "", Map.of());
    }

    /** Gives it a slot at each place. They count from the thing as it stands when it faces 0, and move and turn with it. */
    public SlotOffer at(Vector... offsets) {
        // Adding 0 turns -0 into 0, which a record would tell apart.
        List<Spot> spots = Stream.of(offsets)
                .map(offset -> new Spot(finite(offset.x()) + 0, finite(offset.y()) + 0, finite(offset.z()) + 0))
                .toList();
        if (spots.isEmpty() || spots.stream().distinct().count() < spots.size()) {
            throw new IllegalArgumentException("Each slot needs a place of its own; give one or more that differ");
        }
        return new SlotOffer(activity, spots, facing, within, behavior, tag, promises);
    }

    /** Has users face so many degrees from the way that the thing does. */
    public SlotOffer facing(double degrees) {
        return new SlotOffer(activity, places, degrees, within, behavior, tag, promises);
    }

    /** Lets users stop so far from their slot's place. */
    public SlotOffer within(double distance) {
        if (distance < 0) {
            throw new IllegalArgumentException("A distance must be 0 or more, not " + distance);
        }
        return new SlotOffer(activity, places, facing, distance, behavior, tag, promises);
    }

    /** Names the behaviour that users run. Some file must give it as a {@code Behavior} value. */
    public SlotOffer behavior(String name) {
        return new SlotOffer(activity, places, facing, within, name, tag, promises);
    }

    /** Keeps the slots for those whose body has a tag. */
    public SlotOffer forTag(String wanted) {
        return new SlotOffer(activity, places, facing, within, behavior, wanted, promises);
    }

    /** Advertises what using a slot would do for a need. */
    public SlotOffer promising(String need, double amount) {
        Map<String, Double> more = new LinkedHashMap<>(promises);
        more.put(need, finite(amount));
        return new SlotOffer(activity, places, facing, within, behavior, tag, Collections.unmodifiableMap(more));
    }

    private static double finite(double number) {
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException("A slot's numbers must be finite, and cannot be " + number);
        }
        return number;
    }

    /** Returns what the slots are for. */
    public String activity() {
        return activity;
    }

    /** Returns where the slots are, from the thing. */
    public List<Spot> places() {
        return places;
    }

    /** Returns which way users face, in degrees from the thing's facing. */
    public double facing() {
        return facing;
    }

    /** Returns how near users must come. */
    public double within() {
        return within;
    }

    /** Returns the behaviour that users run, or "". */
    public String behavior() {
        return behavior;
    }

    /** Returns the tag that users must have, or "". */
    public String tag() {
        return tag;
    }

    /** Returns the amount for each need, in the order that they were given. */
    public Map<String, Double> promises() {
        return promises;
    }
}
