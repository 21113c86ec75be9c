package dev.wits.runtime.tree.decorator;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.tree.NodeContext;

/** {@code Invert}, {@code AlwaysSucceed} and {@code AlwaysFail}: they change their child's result. */
public final class MapResult extends Task {
    private final Status afterSuccess;
    private final Status afterFailure;

    public MapResult(NodeContext node, Status afterSuccess, Status afterFailure) {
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
