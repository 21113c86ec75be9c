package dev.wits.cli;

/** A command cannot do its job, for a reason that its user can mend. The message says how. */
final class Refusal extends RuntimeException {
    Refusal(String message) {
        super(message);
    }
}
