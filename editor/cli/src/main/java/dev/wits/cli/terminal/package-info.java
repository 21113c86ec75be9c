/** What the command says to a terminal: safe text, failures, and the shell of `wits debug`. */
@NullMarked
package dev.wits.cli.terminal;

import org.jspecify.annotations.NullMarked;
