package dev.wits.cli.terminal;

import java.nio.file.Path;

/** A command cannot do its job, for a reason that its user can mend. The message says how. */
public final class CommandFailure extends RuntimeException {
    public CommandFailure(String message) {
        super(message);
    }

    public static CommandFailure cannotWrite(Path file, Exception cause) {
        return new CommandFailure(
                "cannot write " + file + " (" + cause.getMessage() + "); check its permissions and the disk");
    }
}
