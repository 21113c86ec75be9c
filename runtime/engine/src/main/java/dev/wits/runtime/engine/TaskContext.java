package dev.wits.runtime.engine;

import dev.wits.runtime.engine.state.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every node is made from.
 *
 * @param index its number in its program
 * @param runningWord the agent's int that holds its running flag
 * @param when the {@code When} guard
 * @param during the {@code While} guard
 */
public record TaskContext(
        NodeSite site,
        int index,
        int runningWord,
        @Nullable Value when,
        @Nullable Value during,
        StartDraws draws,
        List<Task> onExit,
        List<Task> children) {

    public TaskContext withoutWhen() {
        return new TaskContext(site, index, runningWord, null, during, draws, onExit, children);
    }
}
