package dev.wits.runtime.engine.save;

/** Something of an agent, a team or the world that did not carry over a restore or a reload. */
public record RestoreLoss(String who, String what) {
    @Override
    public String toString() {
        return who + ": " + what;
    }
}
