package dev.wits.program.bundle;

import dev.wits.program.Origin;

/** A bundle cannot be read. */
public final class BadBundle extends Exception {
    private final transient Origin place;

    BadBundle(Origin place, String message) {
        super(message, null, false, false);
        this.place = place;
    }

    /** Words a fault in what {@code wits export} wrote. */
    static BadBundle damaged(Origin place, String what) {
        return new BadBundle(place, "this bundle is damaged: " + what + "; export it again");
    }

    static BadBundle tooNew(Origin place, String what) {
        return new BadBundle(place, what + "; load it with a newer Wits");
    }

    /** Returns where in the bundle the trouble is. */
    public Origin place() {
        return place;
    }
}
