package dev.wits.importers;

import dev.wits.schema.text.Finding;
import java.util.List;
import java.util.Optional;

/**
 * What came of an import.
 *
 * @param behavior the name of the main behaviour
 * @param text a behaviour file that checks, or nothing if any problem is an error
 * @param problems located in the file that was read, in reading order
 */
public record Imported(String behavior, Optional<String> text, List<Finding> problems) {}
