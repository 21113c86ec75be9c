package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;

/** {@code Invert}, {@code AlwaysSucceed} and {@code AlwaysFail}: they change their child's result. */
final class Recast extends Task {
    private final Status afterSuccess;
    private final Status afterFailure;

    Recast(Blueprint node, Status afterSuccess, Status afterFailure) {
        super(node.basis());
        this.afterSuccess = afterSuccess;
        this.afterFailure = afterFailure;
    }

    @Override
    protected boolean hasStop() {
        return false;
    }

    @Override
    protected Status run(LiveAgent agent) {
        return switch (children.length == 0 ? Status.SUCCESS : children[0].tick(agent)) {
            case SUCCESS -> afterSuccess;
            case FAILURE -> afterFailure;
            case RUNNING -> Status.RUNNING;
        };
    }
}
