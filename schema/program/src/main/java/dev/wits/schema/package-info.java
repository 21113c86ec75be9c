/** What every user of behaviour files meets: the problems found in them. */
@NullMarked
package dev.wits.schema;

import org.jspecify.annotations.NullMarked;
