/** The files that `wits test` writes: JUnit XML, and the page of coverage. */
@NullMarked
package dev.wits.cli.report;

import org.jspecify.annotations.NullMarked;
