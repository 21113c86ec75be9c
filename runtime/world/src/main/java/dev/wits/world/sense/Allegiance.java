package dev.wits.world.sense;

import dev.wits.world.spatial.TrackedBody;

/** Whom a sensor attends to. */
public enum Allegiance {
    ENEMIES,
    ALLIES,
    EVERYONE;

    public boolean includes(TrackedBody self, TrackedBody other) {
        return !self.equals(other)
                && switch (this) {
                    case ENEMIES -> self.isEnemyOf(other);
                    case ALLIES -> self.isAllyOf(other);
                    case EVERYONE -> true;
                };
    }
}
