package dev.wits.world.reservations;

import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.SlotOffer;
import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.Frame;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What a thing promises for some needs, and the slots at which it can be had. A plain advertisement has no slots. */
public final class Offer {
    final Entity thing;
    final String activity;
    final String behavior;
    final String tag;
    final double facing;

    /** In metres. */
    final double within;

    final List<OfferedSlot> slots;
    private final List<String> needs;
    private final double[] amounts;

    /** Tells it from the thing's other offers that have slots at the same places. */
    int lane;

    /** The thing's own test of a would-be user. */
    @Nullable
    BooleanSupplier admits;

    /** What went wrong in that test, for the action that made the offer to report. */
    String fault = "";

    private Offer(
            Entity thing,
            String activity,
            String behavior,
            String tag,
            double facing,
            double within,
            List<Spot> seats,
            List<String> needs) {
        this.thing = thing;
        this.activity = activity;
        this.behavior = behavior;
        this.tag = tag;
        this.facing = facing;
        this.within = within;
        this.slots = seats.stream().map(seat -> new OfferedSlot(this, seat)).toList();
        this.needs = needs;
        this.amounts = new double[needs.size()];
    }

    public static Offer ofNeed(Entity thing, String need) {
        return new Offer(thing, "", "", "", 0, 0, List.of(), List.of(need));
    }

    public static Offer ofSlots(Entity thing, SlotOffer terms, Frame frame) {
        Offer offer = new Offer(
                thing,
                terms.activity(),
                terms.behavior(),
                terms.tag(),
                terms.facing(),
                frame.metres(terms.within()),
                terms.places().stream().map(frame::toKit).toList(),
                List.copyOf(terms.promises().keySet()));
        terms.promises().forEach((need, amount) -> offer.promise(offer.needs.indexOf(need), amount));
        return offer;
    }

    public int needCount() {
        return amounts.length;
    }

    /** Changes the amount for one of its needs, counted from 0. */
    public void promise(int need, double amount) {
        amounts[need] = amount;
    }

    double promised(String need) {
        int index = needs.indexOf(need);
        return index < 0 ? 0 : amounts[index];
    }

    public void admitBy(BooleanSupplier test) {
        admits = test;
    }

    public String fault() {
        return fault;
    }

    @Nullable
    OfferedSlot slotAt(Spot seat) {
        for (int i = 0; i < slots.size(); i++) {
            if (slots.get(i).seat.equals(seat)) {
                return slots.get(i);
            }
        }
        return null;
    }

    void save(StateWriter out) {
        if (slots.isEmpty()) {
            savePromise(0, out);
            return;
        }
        out.put("activity", activity).put("behavior", behavior).put("tag", tag).put("fault", fault);
        out.put("facing", facing).put("within", within).put("lane", lane);
        SavedSpots.putAll(out, "seats", slots.stream().map(slot -> slot.seat).toList());
        for (int i = 0; i < amounts.length; i++) {
            savePromise(i, out.add("promises"));
        }
    }

    private void savePromise(int index, StateWriter out) {
        out.put("need", needs.get(index)).put("amount", amounts[index]);
    }

    static Offer restore(Entity thing, StateReader in) {
        if (!in.has("activity")) {
            Offer advertisement = ofNeed(thing, in.text("need"));
            advertisement.promise(0, in.number("amount"));
            return advertisement;
        }
        List<StateReader> promises = in.list("promises");
        Offer offer = new Offer(
                thing,
                in.text("activity"),
                in.text("behavior"),
                in.text("tag"),
                in.number("facing"),
                in.number("within"),
                SavedSpots.all(in, "seats"),
                promises.stream().map(saved -> saved.text("need")).toList());
        offer.lane = in.integer("lane");
        offer.fault = in.text("fault");
        for (int i = 0; i < promises.size(); i++) {
            offer.promise(i, promises.get(i).number("amount"));
        }
        return offer;
    }
}
