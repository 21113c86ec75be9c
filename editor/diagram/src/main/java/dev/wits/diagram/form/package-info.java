/** What a form shows, worked out from the catalogue, and the steps of a test in plain words. */
@NullMarked
package dev.wits.diagram.form;

import org.jspecify.annotations.NullMarked;
