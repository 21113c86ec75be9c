package dev.wits.world.body;

import dev.wits.runtime.Entity;

/** The game's own say in who may take a slot. It is asked often, on the simulation's thread, and must change nothing. */
@FunctionalInterface
public interface SlotRule {
    /** Tells whether someone may take one of a thing's slots for an activity. */
    boolean allows(Entity user, Entity thing, String activity);
}
