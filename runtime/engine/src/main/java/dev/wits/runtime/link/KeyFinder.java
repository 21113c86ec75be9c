package dev.wits.runtime.link;

import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.game.ValueHandles;
import java.util.Optional;

/** Finds a blackboard's variable in an agent, also after its simulation has moved to a later version of the files. */
final class KeyFinder implements ValueHandles.Finder {
    private final Loader.Key key;
    private Resolved latest;

    /** It never changes, so threads that race to replace it do no harm. */
    private record Resolved(Linker linker, int number) {}

    KeyFinder(Linker linker, Loader.Key key) {
        this.key = key;
        this.latest = resolve(linker).orElseThrow();
    }

    private Optional<Resolved> resolve(Linker linker) {
        return key.in(linker.program).map(variable -> new Resolved(linker, linker.shared.numberOf(variable)));
    }

    @Override
    public LinkedVariable cellOf(LiveAgent agent) {
        Resolved resolved = latest;
        LinkedBehaviors running = agent.simulation().programs();
        if (!resolved.linker().equals(running)) {
            if (!resolved.linker().isVersionOf(running)) {
                throw lacking(agent);
            }
            resolved = resolve((Linker) running).orElseThrow(() -> lacking(agent));
            latest = resolved;
        }
        LinkedVariable cell = agent.program().shared(resolved.number());
        if (cell == null) {
            throw lacking(agent);
        }
        return cell;
    }

    private IllegalArgumentException lacking(LiveAgent agent) {
        return new IllegalArgumentException(agent.name() + " runs " + agent.behavior()
                + ", which does not have this library's " + key.blackboard() + "." + key.name());
    }
}
