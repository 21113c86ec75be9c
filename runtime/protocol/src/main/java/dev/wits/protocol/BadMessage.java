package dev.wits.protocol;

import java.io.IOException;

/** The other side sent something that is not the protocol, so the conversation cannot go on. */
public final class BadMessage extends IOException {
    BadMessage(String message) {
        super(message);
    }
}
