package dev.wits.workspace;

/**
 * A file was not saved. What was on disk is untouched, and the edits are still open.
 *
 * @param changedOnDisk whether the reason is that something else has changed the file since it was read
 */
public record SaveFailure(String file, boolean changedOnDisk, String message) {}
