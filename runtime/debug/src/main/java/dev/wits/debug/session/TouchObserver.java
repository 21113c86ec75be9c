package dev.wits.debug.session;

import dev.wits.protocol.message.Report;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.observe.SimulationObserver;
import java.util.function.Consumer;

/** Hears what a debugger does to a simulation, so that a recording has it too. */
public record TouchObserver(Consumer<Report.Touched> listener) implements SimulationObserver {
    @Override
    public boolean watches(LiveAgent agent) {
        return false;
    }
}
