package dev.wits.runtime.engine;

/** Something of an agent, a team or the world that did not carry over a restore or a reload. */
record Loss(String who, String what) {
    @Override
    public String toString() {
        return who + ": " + what;
    }
}
