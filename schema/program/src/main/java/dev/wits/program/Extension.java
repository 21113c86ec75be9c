package dev.wits.program;

import java.util.List;

/**
 * What differs for the agents of some archetypes, because those extend shared sets.
 *
 * @param variant the one that it is for, or "" for any that has no extension of its own
 * @param definitions each takes the place of the behaviour, target or consideration of its name, and has its variables
 */
public record Extension(List<String> archetypes, String variant, List<CompiledNode> definitions) {}
