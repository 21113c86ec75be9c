package dev.wits.samples.stealth;

/** How the thief moves. */
enum Stride {
    CREEP(1.5f, 0),
    WALK(3, 2.5),
    RUN(5.5f, 12);

    /** In metres a second. */
    final float speed;

    /** How far a footstep is heard, in metres. */
    final double loudness;

    Stride(float speed, double loudness) {
        this.speed = speed;
        this.loudness = loudness;
    }
}
