package dev.wits.cli;

import java.nio.file.Path;

/** A command cannot do its job, for a reason that its user can mend. The message says how. */
final class Refusal extends RuntimeException {
    Refusal(String message) {
        super(message);
    }

    static Refusal cannotWrite(Path file, Exception cause) {
        return new Refusal(
                "cannot write " + file + " (" + cause.getMessage() + "); check its permissions and the disk");
    }
}
