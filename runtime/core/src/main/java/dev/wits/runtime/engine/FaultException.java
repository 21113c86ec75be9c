package dev.wits.runtime.engine;

/**
 * Unwinds from a fault to the node that it fails. It has no stack trace and never changes, so it is made while linking
 * and thrown any number of times.
 */
public final class FaultException extends RuntimeException {
    public FaultException(String message) {
        super(message, null, false, false);
    }
}
