package dev.wits.cli.terminal;

import java.nio.file.AccessDeniedException;
import java.nio.file.Path;

/** A command cannot do its job, for a reason that its user can mend. The message says how. */
public final class CommandFailure extends RuntimeException {
    public CommandFailure(String message) {
        super(message);
    }

    public static CommandFailure cannotWrite(Path file, Exception cause) {
        String reason = cause instanceof AccessDeniedException ? "it, or its folder, is read-only" : cause.getMessage();
        return new CommandFailure("cannot write " + file + " (" + reason + "); check its permissions and the disk");
    }
}
