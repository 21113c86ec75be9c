/** Imports W3C State Chart XML, with the ECMAScript in it. */
@NullMarked
package dev.wits.importers.scxml;

import org.jspecify.annotations.NullMarked;
