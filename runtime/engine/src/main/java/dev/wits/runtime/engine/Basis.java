package dev.wits.runtime.engine;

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
public record Basis(
        Site site,
        int index,
        int runningWord,
        @Nullable Value when,
        @Nullable Value during,
        Draws draws,
        List<Task> onExit,
        List<Task> children) {

    public Basis withoutWhen() {
        return new Basis(site, index, runningWord, null, during, draws, onExit, children);
    }
}
