package dev.wits.world.sense;

/** What sight needs of a level. */
public interface LevelRays {
    /** Tells whether nothing of the level is between two points. */
    boolean sees(double fromX, double fromY, double fromZ, double toX, double toY, double toZ);

    /** Tells whether the heights of a ray's ends make a difference, as they do not among a grid's walls. */
    boolean hasHeights();

    /** Returns the length of the longest ray that is worth casting, in metres. */
    double span();
}
