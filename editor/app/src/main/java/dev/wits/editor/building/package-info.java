/** What takes a newcomer from an empty behaviour to a running agent: ready patterns, and a place in the scenario. */
@NullMarked
package dev.wits.editor.building;

import org.jspecify.annotations.NullMarked;
