package dev.wits.runtime;

/**
 * Fails the node that is running, and is reported as a {@link Fault} in exactly these words. Throw it from an action for
 * a designer's slip, such as a misspelt name. It has no stack trace and never changes, so one can be thrown many times.
 */
public final class FaultException extends RuntimeException {
    /** Makes one whose message gives the cause and the remedy. */
    public FaultException(String message) {
        super(message, null, false, false);
    }
}
