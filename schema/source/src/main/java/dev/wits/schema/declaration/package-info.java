/** What a project declares: its definitions, variables, types and events, found before anything is checked. */
@NullMarked
package dev.wits.schema.declaration;

import org.jspecify.annotations.NullMarked;
