package dev.wits.program.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Words why a file could not be read, with the remedy. */
public final class ReadErrors {
    private ReadErrors() {}

    public static String explain(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder; check the path";
        }
        if (failure instanceof AccessDeniedException) {
            return "you are not allowed to read this; check its permissions";
        }
        return "this cannot be read (" + failure.getMessage() + "); check the path and the disk";
    }
}
