package dev.wits.sandbox.game;

/** A number that every actor has. A scenario may give it, and expressions read it as an entity property. */
public enum ActorStat {
    HEALTH("health", 100, "The health it has left, in points; 100 if left out. It falls at 0."),
    SIZE(
            "size",
            Actor.RADIUS,
            "The radius of its base; 0.4 m if left out. With 0 it is a marker, such as a squad's, which nobody senses or hits."),
    BODY_HEIGHT("bodyHeight", 1.8, "How tall it is; 1.8 m if left out."),
    SIGHT_RANGE("sightRange", 10, "How far it sees; 10 m if left out."),
    SIGHT_ANGLE("sightAngle", 100, "The whole width of its sight cone; 100° if left out."),
    RESPAWN_TIME(
            "respawnTime",
            0,
            "The seconds from its fall until it comes back as it started; never if left out, or with 0.");

    private final String property;
    private final double byDefault;
    private final String help;

    ActorStat(String property, double byDefault, String help) {
        this.property = property;
        this.byDefault = byDefault;
        this.help = help;
    }

    public String property() {
        return property;
    }

    public double byDefault() {
        return byDefault;
    }

    public String help() {
        return help;
    }

    /** Tells whether it is in the project's unit, with a default in metres. */
    boolean isLength() {
        return this == SIZE || this == BODY_HEIGHT || this == SIGHT_RANGE;
    }
}
